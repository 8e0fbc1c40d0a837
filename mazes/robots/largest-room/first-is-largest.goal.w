Expect output: 1
