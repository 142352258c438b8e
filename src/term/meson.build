term = declare_dependency(dependencies: [base])
