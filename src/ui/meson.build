ui = declare_dependency(dependencies: [lore, scene])
