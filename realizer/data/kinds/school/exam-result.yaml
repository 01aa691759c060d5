version: 2
noun: result
class: record
words: exam result | test result | grade record | gradebook | report card
signs: student + score + exam | student + score + subject | student + grade + course | student + grade + subject | student + score + course | student + score + assignment | student + score + passed | student + score | student + grade + term | score + max score + student
subject: "{@student}'s result"
headline:
  - "{@student} scored {@score}[ out of {@max score}] on {@exam}[ on {@date:date}]"
  - "{@student} scored {@score}[ out of {@max score}] on {@assignment}[ on {@date:date}]"
  - "{@student} scored {@score}[ out of {@max score}] in {@subject}[ on {@date:date}]"
  - "{@student} scored {@score}[ out of {@max score}] in {@course}[ on {@date:date}]"
  - "{@student} received a grade of {@grade} in {@course}[ in {@term}]"
  - "{@student} received a grade of {@grade} in {@subject}[ in {@term}]"
frames:
  student | pupil | candidate | learner: "belongs to {name}"
  exam | test | quiz | assessment: "is for {name}"
  assignment: "is for {name}"
  subject: "is in {term}"
  course | class | module: "is for {name}"
  term | semester: "is for {name}"
  score | marks obtained | points earned | final score | mark: "is a score of {amount}"
  max score | out of | max marks | points possible: "is out of {number}"
  grade | letter grade | final grade: "earned a grade of {name}"
  percentile: "has a percentile rank of {number}"
  passed | pass: "is a pass"
  credits: "counts for {number} credits"
  attempt | attempt number: "came on attempt {number}"
  date | exam date | test date | date taken: "was recorded on {date}"
  graded by | examiner: "was graded by {name}"
  teacher | instructor: "lists {name} as the teacher"
  retake | is retake: "comes from a retake"
  year group: "'s year group is {name}"
