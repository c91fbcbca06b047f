parameters:
  text: Up to 200 English letters, spaces and punctuation marks.
returns: The number of vowels.
messages:
  capitals: Capital vowels count too.
  repeats: A vowel counts each time that it appears.
