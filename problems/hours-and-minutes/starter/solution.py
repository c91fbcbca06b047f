minutes = int(input("Minutes: "))
print(minutes, "min")
