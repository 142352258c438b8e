# `meson test --benchmark -v` prints these. Each is a program that times something and reports it.
