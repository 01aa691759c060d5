version: 2
noun: student
class: person
words: student | pupil | learner | undergraduate
signs: gpa | major + year | major + advisor | grade level + homeroom | major + credits | grade level + guardian | major + graduation year | grade level + attendance | math score + reading score | major + school | major + minor | honor roll | deans list | expected graduation | homeroom | math score | grade level + school | credits + program + scholarship | major + age | grade + teacher + bus | grade + teacher + parent | year group + class
subject: "{@name} | student {@id}"
frames:
  id | roll number | roll no | matriculation number | admission number: "(student ID {code})"
  age: "{count}-year-old {kind} | is {number} years old | is {measure} old"
  year | class year | year of study | class standing | standing | year level | academic level:
    say:
      - when: year < 14
        say: "is in year {number}"
      - "is in the class of {year}"
      - "is {noun}"
  grade level | school grade | current grade: "is in grade {number} | has a grade of {mark} | is in {term}"
  school | university | college | institution: "{kind} at {value} | studies at {value}"
  major | field of study | concentration | course of study: "is majoring in {term}[ with a minor in {@minor:term}]"
  minor: "has a minor in {term}"
  program | programme | degree | degree program: "is enrolled in the {name} program"
  class | section | form: "is in class {code}"
  homeroom: "is in homeroom {code}"
  courses | classes taken | subjects | enrolled courses: "is taking {number} courses | is taking {name}"
  gpa | grade point average | cgpa | cumulative gpa: "has a GPA of {amount}"
  grade:
    say:
      - "is in grade {count}"
      - "has a grade of {name}"
    type: text
  credits | credits earned | credits completed | credit hours: "has {number} credits"
  math score | math: "scored {amount} in math"
  reading score | reading: "scored {amount} in reading"
  writing score | writing: "scored {amount} in writing"
  science score | science: "scored {amount} in science"
  english score | english: "scored {amount} in English"
  attendance | attendance rate: "has an attendance rate of {amount}"
  absences | days absent: "has {number} absences"
  enrollment date | enrolled | enrollment year | admission date | year enrolled: "enrolled on {date} | is enrolled"
  graduation year | graduation date | class of: "is in the class of {year} | has a graduation date of {date}"
  expected graduation | expected graduation year | expected graduation date: "is expected to graduate on {date}"
  advisor | adviser | academic advisor: "is advised by {name}"
  teacher | homeroom teacher | class teacher: "is taught by {name}"
  guardian | parent guardian: "'s guardian is {name}"
  scholarship: "has a scholarship of {amount} | holds the {name} | has a scholarship"
  full time: "studies full time"
  honor roll | honour roll: "is on the honor roll"
  deans list | dean's list: "is on the dean's list"
  dorm | dormitory | residence hall: "lives in {value}"
  clubs | activities | extracurriculars: "takes part in {term}"
  bus | bus number: "takes bus {code}"
  parent | parent name: "has {name} as a parent"
  allergies: "is allergic to {term} | has allergies"
  house: "is in {name} house"
  year group: "is in year {number} | is in {name}"
  tutor | form tutor: "has {name} as a tutor"
  fees paid: "has paid the fees | has paid {amount} in fees"
