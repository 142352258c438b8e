sim = declare_dependency(dependencies: [base])
