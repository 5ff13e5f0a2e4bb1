# The arcade run, in order. Each name is a file in stages/.
stages:
  - outer-picket
