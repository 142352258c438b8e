scene = declare_dependency(dependencies: [wildlife])
