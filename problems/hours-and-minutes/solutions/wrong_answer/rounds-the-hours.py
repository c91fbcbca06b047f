# Counts most of an hour as a whole one.
minutes = int(input("Minutes: "))
print(round(minutes / 60), "h", minutes % 60, "min")
