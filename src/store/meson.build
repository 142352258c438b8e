store = declare_dependency(dependencies: [sim])
