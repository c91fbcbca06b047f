parameters:
  marks: Up to 50 marks, each from 0 to 100.
  bonus: What to add, from 0 to 100.
returns: Nothing. The answer is the list after the call.
messages:
  cap: No mark may go above 100.
