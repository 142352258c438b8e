report = declare_dependency(dependencies: [lore, scene])
