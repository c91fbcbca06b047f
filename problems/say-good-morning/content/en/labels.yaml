messages:
  exact: Check the capital letters, the spaces and the last character of each line.
