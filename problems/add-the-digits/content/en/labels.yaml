messages:
  smallest: Check your smallest case. Which numbers have only one digit?
  zeros: A 0 among the digits is not the end of the number.
