# Asks again before it has added the first number.
total = 0
number = int(input("Number: "))
while number != 0:
    number = int(input("Number: "))
    total = total + number
print("Total:", total)
