wildlife = declare_dependency(dependencies: [sim])
