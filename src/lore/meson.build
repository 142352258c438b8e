lore = declare_dependency(dependencies: [wildlife, fishing])
