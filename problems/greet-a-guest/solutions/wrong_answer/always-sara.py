# Asks, and then doesn't use the answers.
name = input("Name: ")
city = input("City: ")
print("Welcome, Sara from Muscat!")
