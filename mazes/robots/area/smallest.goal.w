3 1 east 4
0.5 0.5 v
0.5 1.5 v
2.5 1.5 v
0.5 0.5 h
0.5 2.5 h
1.5 0.5 h
1.5 2.5 h
Expect output: 4
