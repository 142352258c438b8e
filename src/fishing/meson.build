fishing = declare_dependency(dependencies: [base])
