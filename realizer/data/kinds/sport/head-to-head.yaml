version: 2
noun: match
class: event
words: club match | ladder match
signs: home player + away player | challenger + defender | player + opponent + score for | player + opponent + rink | proposition + opposition | player + opponent + ends | player + opponent + weapon
subject: "the match between {@player} and {@opponent} | the match between {@home player} and {@away player} | the match between {@challenger} and {@defender} | the debate between {@proposition} and {@opposition}"
headline:
  - when: score for > score against
    say: "{@player} beat {@opponent} {@score for}–{@score against}[ on {@date:date}]"
  - when: score for < score against
    say: "{@player} lost {@score for}–{@score against} to {@opponent}[ on {@date:date}]"
  - "{@home player} played at home against {@away player}[ on {@date:date}]"
  - "{@challenger} challenged {@defender}[ on {@date:date}]"
  - "{@proposition} proposed the motion {@motion:quote} against {@opposition}"
  - "{@player} faced {@opponent}[ on {@date:date}]"
frames:
  player | fencer | skip | wrestler: "involved {name}"
  opponent: "was against {name}"
  home player: "had {name} as the home player"
  away player: "had {name} as the away player"
  challenger: "had {name} as the challenger"
  defender: "had {name} as the defender"
  proposition: "had {name} as the proposition"
  opposition: "had {name} as the opposition"
  motion: "was on the motion {quote}"
  date: "took place on {date}"
  division: "was in division {numeral} | was in the {name} division"
  weapon: "was fought with the {term}"
  format: "was played as {term}"
  rink: "was played on rink {code}"
  sheet: "was played on sheet {code}"
  ends: "lasted {number} ends"
  score for | shots for | touches scored: "had {number} scored"
  score against | shots against | touches received: "had {number} conceded"
  score | games | shots | sets:
    type: code
    say: "had a score of {code}"
  winner | won by: "was won by {name}"
  new rank: "led to a new rank of {number}"
  umpire | referee: "was officiated by {name}"
  adjudicator | judge: "was judged by {name}"
