cli = declare_dependency(dependencies: [report, store, term, ui])
