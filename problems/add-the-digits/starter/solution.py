def digit_sum(number):
    return number
