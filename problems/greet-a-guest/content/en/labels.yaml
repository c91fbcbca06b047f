messages:
  typed: Print the name and the city that were typed, just as they were typed.
