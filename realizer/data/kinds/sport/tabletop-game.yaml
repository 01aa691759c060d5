version: 2
noun: game
class: event
words: game night | board game play
signs: game + players + winner | players + highest break
subject: "the game of {@game} | the game"
frames:
  game: "was {name}"
  players: "was played by {number} players | was played by {name}"
  date: "was played on {date}"
  table number: "was played on table {code}"
  score:
    type: code
    say: "ended {code}"
  winner: "was won by {name}[ with a score of {@winning score:number}]"
  winning score: "had a winning score of {number}"
  highest break: "had a highest break of {number}"
