total = 0
while number := int(input("Number: ")):
    total += number
print("Total:", total)
