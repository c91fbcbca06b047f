name = input("Name: ")
print("Welcome, " + name)
