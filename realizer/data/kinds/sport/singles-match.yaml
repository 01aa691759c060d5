version: 2
noun: match
class: event
words: tennis match | chess game | bout
signs: winner + loser | white + black + result | white + black + opening
subject: "the match between {@winner} and {@loser} | the game between {@white} and {@black}"
headline:
  - "{@winner} beat {@loser}[ {@score:code}][ at the {@tournament}][ on {@date:date}]"
  - "{@white} played White against {@black}[ at the {@tournament}][ on {@date:date}]"
frames:
  winner | winning team: "was won by {name}"
  loser | losing team: "was lost by {name}"
  white | white player: "had {name} playing White"
  black | black player: "had {name} playing Black"
  score | final score: "ended {code}"
  result:
    say:
      - when: result = 1-0
        say: "was won by White"
      - when: result = 0-1
        say: "was won by Black"
      - when: result = 1/2-1/2
        say: "was drawn"
      - "had the result {code}"
  tournament | event | tourney | competition: "was part of the {name}"
  round | stage: "was played in round {number} | was played in the {term}"
  surface: "was played on {term}"
  venue | court: "was played at {value}"
  date: "was played on {date}"
  opening: "opened with the {name}"
  moves | turns: "lasted {number} moves"
  duration | minutes: "lasted {measure}"
  time control: "had a time control of {code}"
  rated: "was a rated game"
  white elo | white rating: "had White rated at {code}"
  black elo | black rating: "had Black rated at {code}"
  board | board number: "was played on board {code}"
