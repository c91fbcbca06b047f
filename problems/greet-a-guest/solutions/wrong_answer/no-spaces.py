name = input("Name: ")
city = input("City: ")
print("Welcome," + name + "from" + city + "!")
