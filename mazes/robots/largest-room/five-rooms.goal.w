Expect output: 5
