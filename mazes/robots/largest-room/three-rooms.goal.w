Expect output: 2
