version: 2
noun: chat
class: record
words: chat | chat session
signs: intent + messages | handed to human
subject: "the chat with {@visitor} | chat {@id}"
frames:
  visitor | customer: "was with {name}"
  handled by | agent: "was handled by {name}"
  intent: "had the intent {quote}"
  messages: "had {number} messages"
  sentiment: "had {term} sentiment"
  handed to human: "was handed to a human"
