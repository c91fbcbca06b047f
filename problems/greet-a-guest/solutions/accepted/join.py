name = input("What is your name? ")
city = input("Where are you from? ")
print("Welcome, " + name + " from " + city + "!")
