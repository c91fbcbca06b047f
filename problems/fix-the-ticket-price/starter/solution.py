age = int(input("Age: "))
if age <= 6:
    price = 0
elif age >= 18:
    price = 12
elif age >= 65:
    price = 8
else:
    price = 5
print("Price:", price)
