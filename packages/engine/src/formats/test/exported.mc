[M2] (Lifeboard)
#R B36/S23:T20,11
#G 12
#N Glider and dot
#O Lifeboard
#C An exported file, which must stay readable.
$$$$$$.*$..*$
***$
$$.......*$
4 1 0 2 3
