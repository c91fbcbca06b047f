total = 0
number = int(input("Number: "))
# Write the loop here.
print("Total:", total)
