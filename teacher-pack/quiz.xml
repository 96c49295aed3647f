<?xml version="1.0" encoding="UTF-8"?>
<quiz>
<question type="category"><category><text>$course$/top/Yahtzee Odds/01 Counting outcomes/Exercise 1</text></category></question>
<question type="numerical">
<name><text>Lesson 01, exercise 1, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll 3 dice, each with 10 sides. How many outcomes are there?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>1000</text><tolerance>0.00000001</tolerance><feedback format="html"><text>&lt;p&gt;Each extra die multiplies the outcomes by its number of sides.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>30</text><tolerance>0.0000000003</tolerance><feedback format="html"><text>&lt;p&gt;You added the choices. Each face of one die goes with &lt;em&gt;every&lt;/em&gt; face of the next.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>59049</text><tolerance>0.00000059049</tolerance><feedback format="html"><text>&lt;p&gt;The dice and the sides have changed places. Which one is the number of choices?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>220</text><tolerance>0.0000000022</tolerance><feedback format="html"><text>&lt;p&gt;You ignored the order. A 1 and then a 2 is a different outcome from 2 and then 1.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>720</text><tolerance>0.0000000072</tolerance><feedback format="html"><text>&lt;p&gt;You made every die show a different face, but faces can repeat.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>216</text><tolerance>0.00000000216</tolerance><feedback format="html"><text>&lt;p&gt;That is for six-sided dice. These have 10 sides.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Each of the 3 dice has 10 faces, whatever the others show, so multiply 3 copies of 10.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 1,000&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Start with two of these dice. How many rows and columns would their grid have?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Each outcome of two dice goes with every face of the third.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 01, exercise 1, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll 3 dice, each with 8 sides. How many outcomes are there?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>512</text><tolerance>0.00000000512</tolerance><feedback format="html"><text>&lt;p&gt;Each extra die multiplies the outcomes by its number of sides.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>24</text><tolerance>0.00000000024</tolerance><feedback format="html"><text>&lt;p&gt;You added the choices. Each face of one die goes with &lt;em&gt;every&lt;/em&gt; face of the next.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>6561</text><tolerance>0.00000006561</tolerance><feedback format="html"><text>&lt;p&gt;The dice and the sides have changed places. Which one is the number of choices?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>120</text><tolerance>0.0000000012</tolerance><feedback format="html"><text>&lt;p&gt;You ignored the order. A 1 and then a 2 is a different outcome from 2 and then 1.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>336</text><tolerance>0.00000000336</tolerance><feedback format="html"><text>&lt;p&gt;You made every die show a different face, but faces can repeat.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>216</text><tolerance>0.00000000216</tolerance><feedback format="html"><text>&lt;p&gt;That is for six-sided dice. These have 8 sides.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Each of the 3 dice has 8 faces, whatever the others show, so multiply 3 copies of 8.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 512&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Start with two of these dice. How many rows and columns would their grid have?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Each outcome of two dice goes with every face of the third.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 01, exercise 1, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll 5 dice, each with 20 sides. How many outcomes are there?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>3200000</text><tolerance>0.000032</tolerance><feedback format="html"><text>&lt;p&gt;Each extra die multiplies the outcomes by its number of sides.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>100</text><tolerance>0.000000001</tolerance><feedback format="html"><text>&lt;p&gt;You added the choices. Each face of one die goes with &lt;em&gt;every&lt;/em&gt; face of the next.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>95367431640600</text><tolerance>953.674316406</tolerance><feedback format="html"><text>&lt;p&gt;The dice and the sides have changed places. Which one is the number of choices?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>42504</text><tolerance>0.00000042504</tolerance><feedback format="html"><text>&lt;p&gt;You ignored the order. A 1 and then a 2 is a different outcome from 2 and then 1.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1860480</text><tolerance>0.0000186048</tolerance><feedback format="html"><text>&lt;p&gt;You made every die show a different face, but faces can repeat.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>7776</text><tolerance>0.00000007776</tolerance><feedback format="html"><text>&lt;p&gt;That is for six-sided dice. These have 20 sides.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Each of the 5 dice has 20 faces, whatever the others show, so multiply 5 copies of 20.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 3,200,000&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Start with two of these dice. How many rows and columns would their grid have?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Each outcome of two dice goes with every face of the third.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/01 Counting outcomes/Exercise 2</text></category></question>
<question type="numerical">
<name><text>Lesson 01, exercise 2, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll 3 dice, each with 10 sides. What is the chance of at least one six?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.271</text><tolerance>0.00000000000271</tolerance><feedback format="html"><text>&lt;p&gt;“At least one” is everything except “none”, and “none” is easy to count.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.3</text><tolerance>0.000000000003</tolerance><feedback format="html"><text>&lt;p&gt;You added each die&#39;s chance. An outcome with two sixes is then counted twice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.243</text><tolerance>0.00000000000243</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance of exactly one six. Outcomes with more sixes count as well.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.001</text><tolerance>0.00000000000001</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance that &lt;em&gt;every&lt;/em&gt; die shows a six. One is enough.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.305555555556</text><tolerance>0.000444444447056</tolerance><feedback format="html"><text>&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>27.1</text><tolerance>0.000000000271</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;With no six, each die has 9 faces to choose from: 729 outcomes. All the rest of the 1,000 have a six.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 271/1000 (27.1%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Count the outcomes with no six at all. How many faces may each die show?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Take those from all the outcomes, and divide by all the outcomes.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 01, exercise 2, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll 4 dice, each with 12 sides. What is the chance of at least one six?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.293933256173</text><tolerance>0.0000667438299393</tolerance><feedback format="html"><text>&lt;p&gt;“At least one” is everything except “none”, and “none” is easy to count.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.333333333333</text><tolerance>0.000333333336333</tolerance><feedback format="html"><text>&lt;p&gt;You added each die&#39;s chance. An outcome with two sixes is then counted twice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.25675154321</text><tolerance>0.000248456792568</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance of exactly one six. Outcomes with more sixes count as well.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.000048225308642</text><tolerance>0.0000000253086424823</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance that &lt;em&gt;every&lt;/em&gt; die shows a six. One is enough.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.305555555556</text><tolerance>0.000444444447056</tolerance><feedback format="html"><text>&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>29.3933256173</text><tolerance>0.00667438299393</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;With no six, each die has 11 faces to choose from: 14,641 outcomes. All the rest of the 20,736 have a six.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 6095/20736 (29.393%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Count the outcomes with no six at all. How many faces may each die show?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Take those from all the outcomes, and divide by all the outcomes.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 01, exercise 2, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll 4 dice, each with 10 sides. What is the chance of at least one six?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.3439</text><tolerance>0.000100000003439</tolerance><feedback format="html"><text>&lt;p&gt;“At least one” is everything except “none”, and “none” is easy to count.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.4</text><tolerance>0.000000000004</tolerance><feedback format="html"><text>&lt;p&gt;You added each die&#39;s chance. An outcome with two sixes is then counted twice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.2916</text><tolerance>0.000400000002916</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance of exactly one six. Outcomes with more sixes count as well.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0001</text><tolerance>0.000000000000001</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance that &lt;em&gt;every&lt;/em&gt; die shows a six. One is enough.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.305555555556</text><tolerance>0.000444444447056</tolerance><feedback format="html"><text>&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>34.39</text><tolerance>0.0100000003439</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;With no six, each die has 9 faces to choose from: 6,561 outcomes. All the rest of the 10,000 have a six.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 3439/10000 (34.39%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Count the outcomes with no six at all. How many faces may each die show?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Take those from all the outcomes, and divide by all the outcomes.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/01 Counting outcomes/Exercise 4</text></category></question>
<question type="numerical">
<name><text>Lesson 01, exercise 4, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll 4 dice, each with 20 sides, once. What is the chance that they all show the same face?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.000125</text><tolerance>0.00000000000000125</tolerance><feedback format="html"><text>&lt;p&gt;There is one winning outcome for each face, and outcomes are equally likely.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.00000625</text><tolerance>0.0000000000000000625</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance for one named face, such as all ones. Any face will do.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.00225861095426</text><tolerance>0.00000138904576259</tolerance><feedback format="html"><text>&lt;p&gt;You counted hands, which are not equally likely. Count outcomes, in order.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.2</text><tolerance>0.000000000002</tolerance><feedback format="html"><text>&lt;p&gt;You gave each pattern an equal share, but some cover far more outcomes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.05</text><tolerance>0.0000000000005</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance that &lt;em&gt;two&lt;/em&gt; dice match. All 4 must match.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.000771604938272</text><tolerance>0.000000395061735716</tolerance><feedback format="html"><text>&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;There are 160,000 equally likely outcomes. One for each face wins.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 1/8000 (0.0125%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Count outcomes, in which order matters. How many are there in all?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;List the outcomes that win: all ones, all twos, ... How long is the list?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 01, exercise 4, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll 5 dice, each with 12 sides, once. What is the chance that they all show the same face?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.000048225308642</text><tolerance>0.0000000253086424823</tolerance><feedback format="html"><text>&lt;p&gt;There is one winning outcome for each face, and outcomes are equally likely.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.00000401877572016</text><tolerance>0.00000000122427988019</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance for one named face, such as all ones. Any face will do.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.00274725274725</text><tolerance>0.00000274725277747</tolerance><feedback format="html"><text>&lt;p&gt;You counted hands, which are not equally likely. Count outcomes, in order.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.142857142857</text><tolerance>0.000142857144429</tolerance><feedback format="html"><text>&lt;p&gt;You gave each pattern an equal share, but some cover far more outcomes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0833333333333</text><tolerance>0.0000333333341333</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance that &lt;em&gt;two&lt;/em&gt; dice match. All 5 must match.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.000771604938272</text><tolerance>0.000000395061735716</tolerance><feedback format="html"><text>&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;There are 248,832 equally likely outcomes. One for each face wins.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 1/20736 (0.0048225%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Count outcomes, in which order matters. How many are there in all?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;List the outcomes that win: all ones, all twos, ... How long is the list?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 01, exercise 4, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll 3 dice, each with 20 sides, once. What is the chance that they all show the same face?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.0025</text><tolerance>0.000000000000025</tolerance><feedback format="html"><text>&lt;p&gt;There is one winning outcome for each face, and outcomes are equally likely.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.000125</text><tolerance>0.00000000000000125</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance for one named face, such as all ones. Any face will do.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.012987012987</text><tolerance>0.0000129870131299</tolerance><feedback format="html"><text>&lt;p&gt;You counted hands, which are not equally likely. Count outcomes, in order.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.333333333333</text><tolerance>0.000333333336333</tolerance><feedback format="html"><text>&lt;p&gt;You gave each pattern an equal share, but some cover far more outcomes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.05</text><tolerance>0.0000000000005</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance that &lt;em&gt;two&lt;/em&gt; dice match. All 3 must match.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.000771604938272</text><tolerance>0.000000395061735716</tolerance><feedback format="html"><text>&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;There are 8,000 equally likely outcomes. One for each face wins.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 1/400 (0.25%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Count outcomes, in which order matters. How many are there in all?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;List the outcomes that win: all ones, all twos, ... How long is the list?&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/01 Counting outcomes/Exercise 5</text></category></question>
<question type="numerical">
<name><text>Lesson 01, exercise 5, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll five dice, each with 12 sides. How many outcomes show two pairs and one odd die, which is the pattern (2, 2, 1)?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>19800</text><tolerance>0.000000198</tolerance><feedback format="html"><text>&lt;p&gt;The two pairs are the same size, so swapping their faces gives nothing new.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>39600</text><tolerance>0.000000396</tolerance><feedback format="html"><text>&lt;p&gt;You counted each two-pair outcome twice: once with each pair chosen first.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>660</text><tolerance>0.0000000066</tolerance><feedback format="html"><text>&lt;p&gt;You chose the faces, but not which of the five dice show them.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1320</text><tolerance>0.0000000132</tolerance><feedback format="html"><text>&lt;p&gt;You chose faces only, and counted each choice twice. The positions matter too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>79200</text><tolerance>0.000000792</tolerance><feedback format="html"><text>&lt;p&gt;You used all 5! orders, but swapping the two dice of a pair changes nothing.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>23760</text><tolerance>0.0000002376</tolerance><feedback format="html"><text>&lt;p&gt;The odd die cannot show either pair&#39;s face, or you would have a full house.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>9900</text><tolerance>0.000000099</tolerance><feedback format="html"><text>&lt;p&gt;You allowed for swapping the pairs twice over. Do it for the faces alone.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>6600</text><tolerance>0.000000066</tolerance><feedback format="html"><text>&lt;p&gt;You placed one pair. The second pair and the odd die need places too. Or: You chose three faces together, but not which of them goes on the odd die.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1800</text><tolerance>0.000000018</tolerance><feedback format="html"><text>&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Choose the pairs&#39; two faces in 66 ways and the odd face in 10. The five dice can then stand in 5! ÷ 2! ÷ 2! = 30 orders.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 19,800&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Count the faces first: two for the pairs, then one more for the odd die.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Is “a pair of 2s and a pair of 3s” different from “a pair of 3s and a pair of 2s”?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Multiply by the positions. They do not depend on the number of sides.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 01, exercise 5, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll five dice, each with 20 sides. How many outcomes show two pairs and one odd die, which is the pattern (2, 2, 1)?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>102600</text><tolerance>0.000001026</tolerance><feedback format="html"><text>&lt;p&gt;The two pairs are the same size, so swapping their faces gives nothing new.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>205200</text><tolerance>0.000002052</tolerance><feedback format="html"><text>&lt;p&gt;You counted each two-pair outcome twice: once with each pair chosen first.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>3420</text><tolerance>0.0000000342</tolerance><feedback format="html"><text>&lt;p&gt;You chose the faces, but not which of the five dice show them.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>6840</text><tolerance>0.0000000684</tolerance><feedback format="html"><text>&lt;p&gt;You chose faces only, and counted each choice twice. The positions matter too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>410400</text><tolerance>0.000004104</tolerance><feedback format="html"><text>&lt;p&gt;You used all 5! orders, but swapping the two dice of a pair changes nothing.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>114000</text><tolerance>0.00000114</tolerance><feedback format="html"><text>&lt;p&gt;The odd die cannot show either pair&#39;s face, or you would have a full house.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>51300</text><tolerance>0.000000513</tolerance><feedback format="html"><text>&lt;p&gt;You allowed for swapping the pairs twice over. Do it for the faces alone.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>34200</text><tolerance>0.000000342</tolerance><feedback format="html"><text>&lt;p&gt;You placed one pair. The second pair and the odd die need places too. Or: You chose three faces together, but not which of them goes on the odd die.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1800</text><tolerance>0.000000018</tolerance><feedback format="html"><text>&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Choose the pairs&#39; two faces in 190 ways and the odd face in 18. The five dice can then stand in 5! ÷ 2! ÷ 2! = 30 orders.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 102,600&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Count the faces first: two for the pairs, then one more for the odd die.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Is “a pair of 2s and a pair of 3s” different from “a pair of 3s and a pair of 2s”?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Multiply by the positions. They do not depend on the number of sides.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 01, exercise 5, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll five dice, each with 5 sides. How many outcomes show two pairs and one odd die, which is the pattern (2, 2, 1)?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>900</text><tolerance>0.000000009</tolerance><feedback format="html"><text>&lt;p&gt;The two pairs are the same size, so swapping their faces gives nothing new.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1800</text><tolerance>0.000000018</tolerance><feedback format="html"><text>&lt;p&gt;You counted each two-pair outcome twice: once with each pair chosen first. Or: That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>30</text><tolerance>0.0000000003</tolerance><feedback format="html"><text>&lt;p&gt;You chose the faces, but not which of the five dice show them.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>60</text><tolerance>0.0000000006</tolerance><feedback format="html"><text>&lt;p&gt;You chose faces only, and counted each choice twice. The positions matter too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>3600</text><tolerance>0.000000036</tolerance><feedback format="html"><text>&lt;p&gt;You used all 5! orders, but swapping the two dice of a pair changes nothing.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1500</text><tolerance>0.000000015</tolerance><feedback format="html"><text>&lt;p&gt;The odd die cannot show either pair&#39;s face, or you would have a full house.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>450</text><tolerance>0.0000000045</tolerance><feedback format="html"><text>&lt;p&gt;You allowed for swapping the pairs twice over. Do it for the faces alone.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>300</text><tolerance>0.000000003</tolerance><feedback format="html"><text>&lt;p&gt;You placed one pair. The second pair and the odd die need places too. Or: You chose three faces together, but not which of them goes on the odd die.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Choose the pairs&#39; two faces in 10 ways and the odd face in 3. The five dice can then stand in 5! ÷ 2! ÷ 2! = 30 orders.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 900&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Count the faces first: two for the pairs, then one more for the odd die.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Is “a pair of 2s and a pair of 3s” different from “a pair of 3s and a pair of 2s”?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Multiply by the positions. They do not depend on the number of sides.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/01 Counting outcomes/Exercise 6</text></category></question>
<question type="cloze">
<name><text>Lesson 01, exercise 6, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll five dice, each with 5 sides. How many outcomes have a largest match of 4? Of 3? Of 2?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;largest match 4: {1:NUMERICAL:%100%100:0.000000001#~%0%20:0.0000000002#&amp;lt;p&amp;gt;For 4, you chose the faces but not which die is the odd one.&amp;lt;/p&amp;gt;~%0%150:0.0000000015#&amp;lt;p&amp;gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;largest match 3: {1:NUMERICAL:%100%800:0.000000008#~%0%600:0.000000006#&amp;lt;p&amp;gt;For 3, you made the other two dice differ. They could also match each other.&amp;lt;/p&amp;gt;~%0%1400:0.000000014#&amp;lt;p&amp;gt;For 3, you put the two single dice in order twice: in the faces and again in the positions.&amp;lt;/p&amp;gt;~%0%1500:0.000000015#&amp;lt;p&amp;gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;largest match 2: {1:NUMERICAL:%100%2100:0.000000021#~%0%1200:0.000000012#&amp;lt;p&amp;gt;For 2, you counted one pair only. What is the largest match of 3 3 5 5 1?&amp;lt;/p&amp;gt;~%0%3000:0.00000003#&amp;lt;p&amp;gt;For 2, you counted each two-pair outcome twice.&amp;lt;/p&amp;gt;~%0%5400:0.000000054#&amp;lt;p&amp;gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;A largest match of 4 is the pattern (4, 1). For 3, add (3, 1, 1) and (3, 2): 600 + 200. For 2, add (2, 1, 1, 1) and (2, 2, 1): 1,200 + 900.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 4: 100; 3: 800; 2: 2,100&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Write down the patterns that belong to each largest match. Some have two.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;For each pattern, multiply faces by positions. The positions are the same as for ordinary dice, so only the faces need new work.&lt;/p&gt;</text></hint>
</question>
<question type="cloze">
<name><text>Lesson 01, exercise 6, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll five dice, each with 10 sides. How many outcomes have a largest match of 4? Of 3? Of 2?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;largest match 4: {1:NUMERICAL:%100%450:0.0000000045#~%0%90:0.0000000009#&amp;lt;p&amp;gt;For 4, you chose the faces but not which die is the odd one.&amp;lt;/p&amp;gt;~%0%150:0.0000000015#&amp;lt;p&amp;gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;largest match 3: {1:NUMERICAL:%100%8100:0.000000081#~%0%7200:0.000000072#&amp;lt;p&amp;gt;For 3, you made the other two dice differ. They could also match each other.&amp;lt;/p&amp;gt;~%0%15300:0.000000153#&amp;lt;p&amp;gt;For 3, you put the two single dice in order twice: in the faces and again in the positions.&amp;lt;/p&amp;gt;~%0%1500:0.000000015#&amp;lt;p&amp;gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;largest match 2: {1:NUMERICAL:%100%61200:0.000000612#~%0%50400:0.000000504#&amp;lt;p&amp;gt;For 2, you counted one pair only. What is the largest match of 3 3 5 5 1?&amp;lt;/p&amp;gt;~%0%72000:0.00000072#&amp;lt;p&amp;gt;For 2, you counted each two-pair outcome twice.&amp;lt;/p&amp;gt;~%0%5400:0.000000054#&amp;lt;p&amp;gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;A largest match of 4 is the pattern (4, 1). For 3, add (3, 1, 1) and (3, 2): 7,200 + 900. For 2, add (2, 1, 1, 1) and (2, 2, 1): 50,400 + 10,800.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 4: 450; 3: 8,100; 2: 61,200&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Write down the patterns that belong to each largest match. Some have two.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;For each pattern, multiply faces by positions. The positions are the same as for ordinary dice, so only the faces need new work.&lt;/p&gt;</text></hint>
</question>
<question type="cloze">
<name><text>Lesson 01, exercise 6, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll five dice, each with 20 sides. How many outcomes have a largest match of 4? Of 3? Of 2?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;largest match 4: {1:NUMERICAL:%100%1900:0.000000019#~%0%380:0.0000000038#&amp;lt;p&amp;gt;For 4, you chose the faces but not which die is the odd one.&amp;lt;/p&amp;gt;~%0%150:0.0000000015#&amp;lt;p&amp;gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;largest match 3: {1:NUMERICAL:%100%72200:0.000000722#~%0%68400:0.000000684#&amp;lt;p&amp;gt;For 3, you made the other two dice differ. They could also match each other.&amp;lt;/p&amp;gt;~%0%140600:0.000001406#&amp;lt;p&amp;gt;For 3, you put the two single dice in order twice: in the faces and again in the positions.&amp;lt;/p&amp;gt;~%0%1500:0.000000015#&amp;lt;p&amp;gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;largest match 2: {1:NUMERICAL:%100%1265400:0.000012654#~%0%1162800:0.000011628#&amp;lt;p&amp;gt;For 2, you counted one pair only. What is the largest match of 3 3 5 5 1?&amp;lt;/p&amp;gt;~%0%1368000:0.00001368#&amp;lt;p&amp;gt;For 2, you counted each two-pair outcome twice.&amp;lt;/p&amp;gt;~%0%5400:0.000000054#&amp;lt;p&amp;gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;A largest match of 4 is the pattern (4, 1). For 3, add (3, 1, 1) and (3, 2): 68,400 + 3,800. For 2, add (2, 1, 1, 1) and (2, 2, 1): 1,162,800 + 102,600.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 4: 1,900; 3: 72,200; 2: 1,265,400&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Write down the patterns that belong to each largest match. Some have two.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;For each pattern, multiply faces by positions. The positions are the same as for ordinary dice, so only the faces need new work.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/01 Counting outcomes/A harder question</text></category></question>
<question type="numerical">
<name><text>Lesson 01, a harder question, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;A &lt;em&gt;small straight&lt;/em&gt; has at least four faces in a row, such as 1 2 3 4, and the fifth die can be anything. You roll five dice, each with 9 sides. How many outcomes are small straights?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>4440</text><tolerance>0.0000000444</tolerance><feedback format="html"><text>&lt;p&gt;You added the runs, and then took off the outcomes that two runs share.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>5040</text><tolerance>0.0000000504</tolerance><feedback format="html"><text>&lt;p&gt;You added the runs, but 1 2 3 4 5 holds two of them and is counted twice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>3840</text><tolerance>0.0000000384</tolerance><feedback format="html"><text>&lt;p&gt;You left out five faces in a row. Those have four in a row too, so count each of them once.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>840</text><tolerance>0.0000000084</tolerance><feedback format="html"><text>&lt;p&gt;That is the count for one run. Others will do.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>5880</text><tolerance>0.0000000588</tolerance><feedback format="html"><text>&lt;p&gt;You gave every hand 5! orders. When the fifth die repeats a face, there are fewer.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>6480</text><tolerance>0.0000000648</tolerance><feedback format="html"><text>&lt;p&gt;There are two kinds of overlap. A hand with a repeated face has fewer than 5! orders, and five faces in a row hold two runs.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>49</text><tolerance>0.00000000049</tolerance><feedback format="html"><text>&lt;p&gt;You counted hands. Each can fall in many orders, and each order is an outcome.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;For one run, the fifth die repeats a face in 4 × 60 = 240 ways, and shows a new one in 5 × 120 = 600. That is 840 for each of the 6 runs. Five faces in a row hold two runs, so those 600 outcomes were counted twice: 6 × 840 − 600.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 4,440&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Count the outcomes that hold 1 2 3 4. The fifth die repeats one of those faces, or it does not: the two cases have different numbers of positions.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Every run of four has the same count. Can one outcome hold two runs?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 01, a harder question, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;A &lt;em&gt;small straight&lt;/em&gt; has at least four faces in a row, such as 1 2 3 4, and the fifth die can be anything. You roll five dice, each with 7 sides. How many outcomes are small straights?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>2040</text><tolerance>0.0000000204</tolerance><feedback format="html"><text>&lt;p&gt;You added the runs, and then took off the outcomes that two runs share.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>2400</text><tolerance>0.000000024</tolerance><feedback format="html"><text>&lt;p&gt;You added the runs, but 1 2 3 4 5 holds two of them and is counted twice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1680</text><tolerance>0.0000000168</tolerance><feedback format="html"><text>&lt;p&gt;You left out five faces in a row. Those have four in a row too, so count each of them once.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>600</text><tolerance>0.000000006</tolerance><feedback format="html"><text>&lt;p&gt;That is the count for one run. Others will do.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>3000</text><tolerance>0.00000003</tolerance><feedback format="html"><text>&lt;p&gt;You gave every hand 5! orders. When the fifth die repeats a face, there are fewer.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>3360</text><tolerance>0.0000000336</tolerance><feedback format="html"><text>&lt;p&gt;There are two kinds of overlap. A hand with a repeated face has fewer than 5! orders, and five faces in a row hold two runs.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>25</text><tolerance>0.00000000025</tolerance><feedback format="html"><text>&lt;p&gt;You counted hands. Each can fall in many orders, and each order is an outcome.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;For one run, the fifth die repeats a face in 4 × 60 = 240 ways, and shows a new one in 3 × 120 = 360. That is 600 for each of the 4 runs. Five faces in a row hold two runs, so those 360 outcomes were counted twice: 4 × 600 − 360.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 2,040&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Count the outcomes that hold 1 2 3 4. The fifth die repeats one of those faces, or it does not: the two cases have different numbers of positions.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Every run of four has the same count. Can one outcome hold two runs?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 01, a harder question, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;A &lt;em&gt;small straight&lt;/em&gt; has at least four faces in a row, such as 1 2 3 4, and the fifth die can be anything. You roll five dice, each with 5 sides. How many outcomes are small straights?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>600</text><tolerance>0.000000006</tolerance><feedback format="html"><text>&lt;p&gt;You added the runs, and then took off the outcomes that two runs share.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>720</text><tolerance>0.0000000072</tolerance><feedback format="html"><text>&lt;p&gt;You added the runs, but 1 2 3 4 5 holds two of them and is counted twice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>480</text><tolerance>0.0000000048</tolerance><feedback format="html"><text>&lt;p&gt;You left out five faces in a row. Those have four in a row too, so count each of them once.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>360</text><tolerance>0.0000000036</tolerance><feedback format="html"><text>&lt;p&gt;That is the count for one run. Others will do.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1080</text><tolerance>0.0000000108</tolerance><feedback format="html"><text>&lt;p&gt;You gave every hand 5! orders. When the fifth die repeats a face, there are fewer.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1200</text><tolerance>0.000000012</tolerance><feedback format="html"><text>&lt;p&gt;There are two kinds of overlap. A hand with a repeated face has fewer than 5! orders, and five faces in a row hold two runs.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>9</text><tolerance>0.00000000009</tolerance><feedback format="html"><text>&lt;p&gt;You counted hands. Each can fall in many orders, and each order is an outcome.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;For one run, the fifth die repeats a face in 4 × 60 = 240 ways, and shows a new one in 1 × 120 = 120. That is 360 for each of the 2 runs. Five faces in a row hold two runs, so those 120 outcomes were counted twice: 2 × 360 − 120.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 600&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Count the outcomes that hold 1 2 3 4. The fifth die repeats one of those faces, or it does not: the two cases have different numbers of positions.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Every run of four has the same count. Can one outcome hold two runs?&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/02 The roll tables/Exercise 1</text></category></question>
<question type="multichoice">
<name><text>Lesson 02, exercise 1, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;Your hand is 3 3 5 5 6, and you have one roll left. Which dice give you the best chance of a Yahtzee?&lt;/p&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="0" format="html"><text>&lt;p&gt;Keep the 5s, which are better than the 3s.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;A high face scores more in some boxes, but does a die show it more often?&lt;/p&gt;</text></feedback></answer>
<answer fraction="100" format="html"><text>&lt;p&gt;Keep either pair: they are as good as each other.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Only the size of the kept group matters. No face is luckier than another.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;Keep nothing.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Count how many dice would then have to match.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;Keep both pairs.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Could those four dice ever be part of five alike?&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Two pairs can never become five alike. Either pair needs three matching dice, 1 way in 216. Five fresh dice match in 1 way in 1,296.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; (b) Keep either pair: they are as good as each other.&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;For each option, say what the rolled dice would have to show.&lt;/p&gt;</text></hint>
</question>
<question type="multichoice">
<name><text>Lesson 02, exercise 1, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;Your hand is 2 2 4 4 6, and you have one roll left. Which dice give you the best chance of a Yahtzee?&lt;/p&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="0" format="html"><text>&lt;p&gt;Keep nothing.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Count how many dice would then have to match.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;Keep both pairs.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Could those four dice ever be part of five alike?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;Keep the 4s, which are better than the 2s.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;A high face scores more in some boxes, but does a die show it more often?&lt;/p&gt;</text></feedback></answer>
<answer fraction="100" format="html"><text>&lt;p&gt;Keep either pair: they are as good as each other.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Only the size of the kept group matters. No face is luckier than another.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Two pairs can never become five alike. Either pair needs three matching dice, 1 way in 216. Five fresh dice match in 1 way in 1,296.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; (d) Keep either pair: they are as good as each other.&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;For each option, say what the rolled dice would have to show.&lt;/p&gt;</text></hint>
</question>
<question type="multichoice">
<name><text>Lesson 02, exercise 1, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;Your hand is 1 1 4 4 6, and you have one roll left. Which dice give you the best chance of a Yahtzee?&lt;/p&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="100" format="html"><text>&lt;p&gt;Keep either pair: they are as good as each other.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Only the size of the kept group matters. No face is luckier than another.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;Keep nothing.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Count how many dice would then have to match.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;Keep both pairs.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Could those four dice ever be part of five alike?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;Keep the 4s, which are better than the 1s.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;A high face scores more in some boxes, but does a die show it more often?&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Two pairs can never become five alike. Either pair needs three matching dice, 1 way in 216. Five fresh dice match in 1 way in 1,296.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; (a) Keep either pair: they are as good as each other.&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;For each option, say what the rolled dice would have to show.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/02 The roll tables/Exercise 2</text></category></question>
<question type="cloze">
<name><text>Lesson 02, exercise 2, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;You play with five dice that have 10 sides each. You keep three alike and roll the other two. In how many ways do you end at a largest match of 3, of 4 and of 5?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;largest match 3: {1:NUMERICAL:%100%81:0.00000000081#~%0%72:0.00000000072#&amp;lt;p&amp;gt;For 3, the two misses may match each other. A new pair does not beat your three.&amp;lt;/p&amp;gt;~%0%25:0.00000000025#&amp;lt;p&amp;gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;largest match 4: {1:NUMERICAL:%100%18:0.00000000018#~%0%9:0.00000000009#&amp;lt;p&amp;gt;For 4, you fixed which die is the hit. It could be either of the two.&amp;lt;/p&amp;gt;~%0%20:0.0000000002#&amp;lt;p&amp;gt;For 4, the other die must miss. If it hits too, you end at 5.&amp;lt;/p&amp;gt;~%0%10:0.0000000001#&amp;lt;p&amp;gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;largest match 5: {1:NUMERICAL:%100%1:0.00000000001#~%0%10:0.0000000001#&amp;lt;p&amp;gt;For 5, the face is already settled by the dice that you kept.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;Each die misses in 9 ways. Two misses: 9 × 9. One hit: 2 positions × 9. Two hits: 1.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 3: 81; 4: 18; 5: 1&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Each rolled die is a hit or a miss. How many faces are misses?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;One hit can happen in two orders. As a check, your counts should add up to the number of outcomes of two dice.&lt;/p&gt;</text></hint>
</question>
<question type="cloze">
<name><text>Lesson 02, exercise 2, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;You play with five dice that have 4 sides each. You keep three alike and roll the other two. In how many ways do you end at a largest match of 3, of 4 and of 5?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;largest match 3: {1:NUMERICAL:%100%9:0.00000000009#~%0%6:0.00000000006#&amp;lt;p&amp;gt;For 3, the two misses may match each other. A new pair does not beat your three.&amp;lt;/p&amp;gt;~%0%25:0.00000000025#&amp;lt;p&amp;gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;largest match 4: {1:NUMERICAL:%100%6:0.00000000006#~%0%3:0.00000000003#&amp;lt;p&amp;gt;For 4, you fixed which die is the hit. It could be either of the two.&amp;lt;/p&amp;gt;~%0%8:0.00000000008#&amp;lt;p&amp;gt;For 4, the other die must miss. If it hits too, you end at 5.&amp;lt;/p&amp;gt;~%0%10:0.0000000001#&amp;lt;p&amp;gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;largest match 5: {1:NUMERICAL:%100%1:0.00000000001#~%0%4:0.00000000004#&amp;lt;p&amp;gt;For 5, the face is already settled by the dice that you kept.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;Each die misses in 3 ways. Two misses: 3 × 3. One hit: 2 positions × 3. Two hits: 1.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 3: 9; 4: 6; 5: 1&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Each rolled die is a hit or a miss. How many faces are misses?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;One hit can happen in two orders. As a check, your counts should add up to the number of outcomes of two dice.&lt;/p&gt;</text></hint>
</question>
<question type="cloze">
<name><text>Lesson 02, exercise 2, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;You play with five dice that have 7 sides each. You keep three alike and roll the other two. In how many ways do you end at a largest match of 3, of 4 and of 5?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;largest match 3: {1:NUMERICAL:%100%36:0.00000000036#~%0%30:0.0000000003#&amp;lt;p&amp;gt;For 3, the two misses may match each other. A new pair does not beat your three.&amp;lt;/p&amp;gt;~%0%25:0.00000000025#&amp;lt;p&amp;gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;largest match 4: {1:NUMERICAL:%100%12:0.00000000012#~%0%6:0.00000000006#&amp;lt;p&amp;gt;For 4, you fixed which die is the hit. It could be either of the two.&amp;lt;/p&amp;gt;~%0%14:0.00000000014#&amp;lt;p&amp;gt;For 4, the other die must miss. If it hits too, you end at 5.&amp;lt;/p&amp;gt;~%0%10:0.0000000001#&amp;lt;p&amp;gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;largest match 5: {1:NUMERICAL:%100%1:0.00000000001#~%0%7:0.00000000007#&amp;lt;p&amp;gt;For 5, the face is already settled by the dice that you kept.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;Each die misses in 6 ways. Two misses: 6 × 6. One hit: 2 positions × 6. Two hits: 1.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 3: 36; 4: 12; 5: 1&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Each rolled die is a hit or a miss. How many faces are misses?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;One hit can happen in two orders. As a check, your counts should add up to the number of outcomes of two dice.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/02 The roll tables/Exercise 3</text></category></question>
<question type="numerical">
<name><text>Lesson 02, exercise 3, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;You play with five dice that have 4 sides each. You keep a pair and roll the other three. In how many ways do you end at a largest match of exactly 3?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>30</text><tolerance>0.0000000003</tolerance><feedback format="html"><text>&lt;p&gt;You counted both routes: one hit, and the switch to three new dice alike.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>27</text><tolerance>0.00000000027</tolerance><feedback format="html"><text>&lt;p&gt;You counted only the rolls that add to your pair. What if the three new dice match each other?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>33</text><tolerance>0.00000000033</tolerance><feedback format="html"><text>&lt;p&gt;You added the switch twice. Three new dice alike can fall in just one way for each other face.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>31</text><tolerance>0.00000000031</tolerance><feedback format="html"><text>&lt;p&gt;You found the switch, but one of its faces is the one that you kept. Where does that roll end?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>12</text><tolerance>0.00000000012</tolerance><feedback format="html"><text>&lt;p&gt;You fixed which die is the hit. It could be any of the three.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>21</text><tolerance>0.00000000021</tolerance><feedback format="html"><text>&lt;p&gt;The two misses may match each other: a full house has a largest match of 3.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>18</text><tolerance>0.00000000018</tolerance><feedback format="html"><text>&lt;p&gt;Two cases are missing. The misses may match each other, and so may all three new dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>80</text><tolerance>0.0000000008</tolerance><feedback format="html"><text>&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;One hit: 3 positions × 3 × 3 = 27. The switch: all three dice show one of the 3 other faces. Add the two.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 30&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Start with one hit and two misses. Where can the hit stand, and what can each miss show?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Can you end with three alike without any hit at all?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 02, exercise 3, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;You play with five dice that have 20 sides each. You keep a pair and roll the other three. In how many ways do you end at a largest match of exactly 3?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>1102</text><tolerance>0.00000001102</tolerance><feedback format="html"><text>&lt;p&gt;You counted both routes: one hit, and the switch to three new dice alike.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1083</text><tolerance>0.00000001083</tolerance><feedback format="html"><text>&lt;p&gt;You counted only the rolls that add to your pair. What if the three new dice match each other?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1121</text><tolerance>0.00000001121</tolerance><feedback format="html"><text>&lt;p&gt;You added the switch twice. Three new dice alike can fall in just one way for each other face.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1103</text><tolerance>0.00000001103</tolerance><feedback format="html"><text>&lt;p&gt;You found the switch, but one of its faces is the one that you kept. Where does that roll end?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>380</text><tolerance>0.0000000038</tolerance><feedback format="html"><text>&lt;p&gt;You fixed which die is the hit. It could be any of the three.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1045</text><tolerance>0.00000001045</tolerance><feedback format="html"><text>&lt;p&gt;The two misses may match each other: a full house has a largest match of 3.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1026</text><tolerance>0.00000001026</tolerance><feedback format="html"><text>&lt;p&gt;Two cases are missing. The misses may match each other, and so may all three new dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>80</text><tolerance>0.0000000008</tolerance><feedback format="html"><text>&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;One hit: 3 positions × 19 × 19 = 1083. The switch: all three dice show one of the 19 other faces. Add the two.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 1,102&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Start with one hit and two misses. Where can the hit stand, and what can each miss show?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Can you end with three alike without any hit at all?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 02, exercise 3, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;You play with five dice that have 12 sides each. You keep a pair and roll the other three. In how many ways do you end at a largest match of exactly 3?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>374</text><tolerance>0.00000000374</tolerance><feedback format="html"><text>&lt;p&gt;You counted both routes: one hit, and the switch to three new dice alike.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>363</text><tolerance>0.00000000363</tolerance><feedback format="html"><text>&lt;p&gt;You counted only the rolls that add to your pair. What if the three new dice match each other?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>385</text><tolerance>0.00000000385</tolerance><feedback format="html"><text>&lt;p&gt;You added the switch twice. Three new dice alike can fall in just one way for each other face.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>375</text><tolerance>0.00000000375</tolerance><feedback format="html"><text>&lt;p&gt;You found the switch, but one of its faces is the one that you kept. Where does that roll end?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>132</text><tolerance>0.00000000132</tolerance><feedback format="html"><text>&lt;p&gt;You fixed which die is the hit. It could be any of the three.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>341</text><tolerance>0.00000000341</tolerance><feedback format="html"><text>&lt;p&gt;The two misses may match each other: a full house has a largest match of 3.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>330</text><tolerance>0.0000000033</tolerance><feedback format="html"><text>&lt;p&gt;Two cases are missing. The misses may match each other, and so may all three new dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>80</text><tolerance>0.0000000008</tolerance><feedback format="html"><text>&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;One hit: 3 positions × 11 × 11 = 363. The switch: all three dice show one of the 11 other faces. Add the two.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 374&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Start with one hit and two misses. Where can the hit stand, and what can each miss show?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Can you end with three alike without any hit at all?&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/02 The roll tables/Exercise 5</text></category></question>
<question type="numerical">
<name><text>Lesson 02, exercise 5, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;Five dice with 4 sides have 1,024 outcomes, and 600 of them have a largest match of 2. Now keep one die and roll the other four. In how many ways do you end at a largest match of 2? You need not count any cases.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>150</text><tolerance>0.0000000015</tolerance><feedback format="html"><text>&lt;p&gt;The chance is the same, and it is now out of fewer outcomes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>600</text><tolerance>0.000000006</tolerance><feedback format="html"><text>&lt;p&gt;The chance stays the same, but the count cannot: there are fewer outcomes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>120</text><tolerance>0.0000000012</tolerance><feedback format="html"><text>&lt;p&gt;You divided by the number of dice. How many faces could the kept die have shown?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>100</text><tolerance>0.000000001</tolerance><feedback format="html"><text>&lt;p&gt;You divided by 6, as for ordinary dice. These dice have 4 sides.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;The chance does not change, and there are 4 times fewer outcomes. So there are 4 times fewer ways.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 150&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;What does keeping one die do to the &lt;em&gt;chance&lt;/em&gt; of each largest match?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;How many times fewer outcomes do four dice have than five?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 02, exercise 5, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;Five dice with 10 sides have 100,000 outcomes, and 8,100 of them have a largest match of 3. Now keep one die and roll the other four. In how many ways do you end at a largest match of 3? You need not count any cases.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>810</text><tolerance>0.0000000081</tolerance><feedback format="html"><text>&lt;p&gt;The chance is the same, and it is now out of fewer outcomes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>8100</text><tolerance>0.000000081</tolerance><feedback format="html"><text>&lt;p&gt;The chance stays the same, but the count cannot: there are fewer outcomes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1620</text><tolerance>0.0000000162</tolerance><feedback format="html"><text>&lt;p&gt;You divided by the number of dice. How many faces could the kept die have shown?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1350</text><tolerance>0.0000000135</tolerance><feedback format="html"><text>&lt;p&gt;You divided by 6, as for ordinary dice. These dice have 10 sides.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;The chance does not change, and there are 10 times fewer outcomes. So there are 10 times fewer ways.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 810&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;What does keeping one die do to the &lt;em&gt;chance&lt;/em&gt; of each largest match?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;How many times fewer outcomes do four dice have than five?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 02, exercise 5, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;Five dice with 12 sides have 248,832 outcomes, and 138,600 of them have a largest match of 2. Now keep one die and roll the other four. In how many ways do you end at a largest match of 2? You need not count any cases.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>11550</text><tolerance>0.0000001155</tolerance><feedback format="html"><text>&lt;p&gt;The chance is the same, and it is now out of fewer outcomes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>138600</text><tolerance>0.000001386</tolerance><feedback format="html"><text>&lt;p&gt;The chance stays the same, but the count cannot: there are fewer outcomes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>27720</text><tolerance>0.0000002772</tolerance><feedback format="html"><text>&lt;p&gt;You divided by the number of dice. How many faces could the kept die have shown?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>23100</text><tolerance>0.000000231</tolerance><feedback format="html"><text>&lt;p&gt;You divided by 6, as for ordinary dice. These dice have 12 sides.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;The chance does not change, and there are 12 times fewer outcomes. So there are 12 times fewer ways.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 11,550&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;What does keeping one die do to the &lt;em&gt;chance&lt;/em&gt; of each largest match?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;How many times fewer outcomes do four dice have than five?&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/02 The roll tables/Exercise 6</text></category></question>
<question type="numerical">
<name><text>Lesson 02, exercise 6, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;Now play with &lt;strong&gt;six&lt;/strong&gt; dice, each with 5 sides. You keep a pair and roll the other four. In how many ways do you end at a largest match of exactly 3?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>304</text><tolerance>0.00000000304</tolerance><feedback format="html"><text>&lt;p&gt;You counted one hit, and the switches with no hit, and no roll twice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>256</text><tolerance>0.00000000256</tolerance><feedback format="html"><text>&lt;p&gt;You counted only rolls with a hit. New dice can make three alike by themselves.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>320</text><tolerance>0.0000000032</tolerance><feedback format="html"><text>&lt;p&gt;You counted ABBB twice: as one hit, and again as three new dice alike.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>288</text><tolerance>0.00000000288</tolerance><feedback format="html"><text>&lt;p&gt;You left out ABBB. Two groups of three still have a largest match of 3.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>308</text><tolerance>0.00000000308</tolerance><feedback format="html"><text>&lt;p&gt;You included BBBB. What is the largest match then?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>268</text><tolerance>0.00000000268</tolerance><feedback format="html"><text>&lt;p&gt;In the switch, the odd die can stand in more than one place.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>260</text><tolerance>0.0000000026</tolerance><feedback format="html"><text>&lt;p&gt;You counted the switches as for three rolled dice. A fourth die can show other faces.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;One hit: 4 positions × 4³ = 256. The three misses can at most tie with your three. No hit: BBBC, with 4 × 3 faces × 4 positions = 48. BBBB ends at 4, so it stays out.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 304&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Split by the number of hits. Only one hit, or none, can end at 3.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;With one hit, can the three misses spoil it? With none, which case gives exactly 3?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;The cases are A with any three misses, and BBBC.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 02, exercise 6, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;Now play with &lt;strong&gt;six&lt;/strong&gt; dice, each with 8 sides. You keep a pair and roll the other four. In how many ways do you end at a largest match of exactly 3?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>1540</text><tolerance>0.0000000154</tolerance><feedback format="html"><text>&lt;p&gt;You counted one hit, and the switches with no hit, and no roll twice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1372</text><tolerance>0.00000001372</tolerance><feedback format="html"><text>&lt;p&gt;You counted only rolls with a hit. New dice can make three alike by themselves.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1568</text><tolerance>0.00000001568</tolerance><feedback format="html"><text>&lt;p&gt;You counted ABBB twice: as one hit, and again as three new dice alike.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1512</text><tolerance>0.00000001512</tolerance><feedback format="html"><text>&lt;p&gt;You left out ABBB. Two groups of three still have a largest match of 3.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1547</text><tolerance>0.00000001547</tolerance><feedback format="html"><text>&lt;p&gt;You included BBBB. What is the largest match then?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1414</text><tolerance>0.00000001414</tolerance><feedback format="html"><text>&lt;p&gt;In the switch, the odd die can stand in more than one place.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1379</text><tolerance>0.00000001379</tolerance><feedback format="html"><text>&lt;p&gt;You counted the switches as for three rolled dice. A fourth die can show other faces.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;One hit: 4 positions × 7³ = 1372. The three misses can at most tie with your three. No hit: BBBC, with 7 × 6 faces × 4 positions = 168. BBBB ends at 4, so it stays out.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 1,540&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Split by the number of hits. Only one hit, or none, can end at 3.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;With one hit, can the three misses spoil it? With none, which case gives exactly 3?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;The cases are A with any three misses, and BBBC.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 02, exercise 6, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;Now play with &lt;strong&gt;six&lt;/strong&gt; dice, each with 4 sides. You keep a pair and roll the other four. In how many ways do you end at a largest match of exactly 3?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>132</text><tolerance>0.00000000132</tolerance><feedback format="html"><text>&lt;p&gt;You counted one hit, and the switches with no hit, and no roll twice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>108</text><tolerance>0.00000000108</tolerance><feedback format="html"><text>&lt;p&gt;You counted only rolls with a hit. New dice can make three alike by themselves.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>144</text><tolerance>0.00000000144</tolerance><feedback format="html"><text>&lt;p&gt;You counted ABBB twice: as one hit, and again as three new dice alike.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>120</text><tolerance>0.0000000012</tolerance><feedback format="html"><text>&lt;p&gt;You left out ABBB. Two groups of three still have a largest match of 3.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>135</text><tolerance>0.00000000135</tolerance><feedback format="html"><text>&lt;p&gt;You included BBBB. What is the largest match then?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>114</text><tolerance>0.00000000114</tolerance><feedback format="html"><text>&lt;p&gt;In the switch, the odd die can stand in more than one place.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>111</text><tolerance>0.00000000111</tolerance><feedback format="html"><text>&lt;p&gt;You counted the switches as for three rolled dice. A fourth die can show other faces.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;One hit: 4 positions × 3³ = 108. The three misses can at most tie with your three. No hit: BBBC, with 3 × 2 faces × 4 positions = 24. BBBB ends at 4, so it stays out.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 132&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Split by the number of hits. Only one hit, or none, can end at 3.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;With one hit, can the three misses spoil it? With none, which case gives exactly 3?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;The cases are A with any three misses, and BBBC.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/02 The roll tables/A harder question</text></category></question>
<question type="cloze">
<name><text>Lesson 02, a harder question, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;You play with 9 dice that have 6 sides each. What is the largest number of dice that you can keep, all alike, and still have a chance of a switch? With that many kept, in how many ways does the switch happen?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;kept: {1:NUMERICAL:%100%4:0.00000000004#~%0%5:0.00000000005#&amp;lt;p&amp;gt;With that many kept, the rolled dice are fewer than the kept ones.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;ways: {1:NUMERICAL:%100%5:0.00000000005#~%0%6:0.00000000006#&amp;lt;p&amp;gt;If the rolled dice all show the kept face, there is nothing to switch to.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;You must roll more dice than you keep, so keep at most 4 and roll 5. All 5 must show the same new face, which has 5 choices.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; kept: 4; ways: 5&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The new group is made of rolled dice alone. How large must it be?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;With that many kept, list the cases with letters, as in ABB. Which are switches?&lt;/p&gt;</text></hint>
</question>
<question type="cloze">
<name><text>Lesson 02, a harder question, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;You play with 8 dice that have 4 sides each. What is the largest number of dice that you can keep, all alike, and still have a chance of a switch? With that many kept, in how many ways does the switch happen?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;kept: {1:NUMERICAL:%100%3:0.00000000003#~%0%4:0.00000000004#&amp;lt;p&amp;gt;With that many kept, the rolled dice can only tie with them.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;ways: {1:NUMERICAL:%100%33:0.00000000033#~%0%3:0.00000000003#&amp;lt;p&amp;gt;The rolled dice need not all match. A group of 4 is large enough.&amp;lt;/p&amp;gt;~%0%48:0.00000000048#&amp;lt;p&amp;gt;If the odd die is a hit, your kept group grows and the two groups tie.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;You must roll more dice than you keep, so keep at most 3 and roll 5. All 5 show the same new face in 3 ways. Or 4 do, and the odd die misses too: 3 × 2 faces × 5 positions.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; kept: 3; ways: 33&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The new group is made of rolled dice alone. How large must it be?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;With that many kept, list the cases with letters, as in ABB. Which are switches?&lt;/p&gt;</text></hint>
</question>
<question type="cloze">
<name><text>Lesson 02, a harder question, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;You play with 7 dice that have 8 sides each. What is the largest number of dice that you can keep, all alike, and still have a chance of a switch? With that many kept, in how many ways does the switch happen?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;kept: {1:NUMERICAL:%100%3:0.00000000003#~%0%4:0.00000000004#&amp;lt;p&amp;gt;With that many kept, the rolled dice are fewer than the kept ones.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;ways: {1:NUMERICAL:%100%7:0.00000000007#~%0%8:0.00000000008#&amp;lt;p&amp;gt;If the rolled dice all show the kept face, there is nothing to switch to.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;You must roll more dice than you keep, so keep at most 3 and roll 4. All 4 must show the same new face, which has 7 choices.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; kept: 3; ways: 7&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The new group is made of rolled dice alone. How large must it be?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;With that many kept, list the cases with letters, as in ABB. Which are switches?&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/03 Three rolls/Exercise 1</text></category></question>
<question type="numerical">
<name><text>Lesson 03, exercise 1, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;Your five dice have 8 sides each. You keep four alike and have two rolls left. What is the chance that you finish the Yahtzee?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.234375</text><tolerance>0.000375000002344</tolerance><feedback format="html"><text>&lt;p&gt;There are two paths: hit at once, or miss and then hit.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.25</text><tolerance>0.0000000000025</tolerance><feedback format="html"><text>&lt;p&gt;You added two whole chances, but the second roll happens only after a miss.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.109375</text><tolerance>0.000375000001094</tolerance><feedback format="html"><text>&lt;p&gt;That is one path, a miss and then a hit. You might also hit at once.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.015625</text><tolerance>0.0000250000001563</tolerance><feedback format="html"><text>&lt;p&gt;That is two hits in a row. You need only one.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.125</text><tolerance>0.00000000000125</tolerance><feedback format="html"><text>&lt;p&gt;That is one roll&#39;s chance, and you have two rolls.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.305555555556</text><tolerance>0.000444444447056</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance for six-sided dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>23.4375</text><tolerance>0.0375000002344</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Hit at once: 1/8. Miss and then hit: 7/8 × 1/8. Add the two paths.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 15/64 (23.438%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Write down the two paths that end in a Yahtzee.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;You use the second roll only if the first one misses.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 03, exercise 1, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;Your five dice have 9 sides each. You keep four alike and have two rolls left. What is the chance that you finish the Yahtzee?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.20987654321</text><tolerance>0.000123456792099</tolerance><feedback format="html"><text>&lt;p&gt;There are two paths: hit at once, or miss and then hit.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.222222222222</text><tolerance>0.000222222224222</tolerance><feedback format="html"><text>&lt;p&gt;You added two whole chances, but the second roll happens only after a miss.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0987654320988</text><tolerance>0.0000345679021877</tolerance><feedback format="html"><text>&lt;p&gt;That is one path, a miss and then a hit. You might also hit at once.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0123456790123</text><tolerance>0.0000456790124235</tolerance><feedback format="html"><text>&lt;p&gt;That is two hits in a row. You need only one.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.111111111111</text><tolerance>0.000111111112111</tolerance><feedback format="html"><text>&lt;p&gt;That is one roll&#39;s chance, and you have two rolls.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.305555555556</text><tolerance>0.000444444447056</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance for six-sided dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>20.987654321</text><tolerance>0.0123456792099</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Hit at once: 1/9. Miss and then hit: 8/9 × 1/9. Add the two paths.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 17/81 (20.988%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Write down the two paths that end in a Yahtzee.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;You use the second roll only if the first one misses.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 03, exercise 1, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;Your five dice have 5 sides each. You keep four alike and have two rolls left. What is the chance that you finish the Yahtzee?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.36</text><tolerance>0.0000000000036</tolerance><feedback format="html"><text>&lt;p&gt;There are two paths: hit at once, or miss and then hit.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.4</text><tolerance>0.000000000004</tolerance><feedback format="html"><text>&lt;p&gt;You added two whole chances, but the second roll happens only after a miss.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.16</text><tolerance>0.0000000000016</tolerance><feedback format="html"><text>&lt;p&gt;That is one path, a miss and then a hit. You might also hit at once.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.04</text><tolerance>0.0000000000004</tolerance><feedback format="html"><text>&lt;p&gt;That is two hits in a row. You need only one.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.2</text><tolerance>0.000000000002</tolerance><feedback format="html"><text>&lt;p&gt;That is one roll&#39;s chance, and you have two rolls.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.305555555556</text><tolerance>0.000444444447056</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance for six-sided dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>36</text><tolerance>0.00000000036</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Hit at once: 1/5. Miss and then hit: 4/5 × 1/5. Add the two paths.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 9/25 (36%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Write down the two paths that end in a Yahtzee.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;You use the second roll only if the first one misses.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/03 Three rolls/Exercise 2</text></category></question>
<question type="numerical">
<name><text>Lesson 03, exercise 2, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;A kind friend gives you a fourth roll, with five ordinary dice. You start with nothing. What is the chance that your largest match is 1 after the first roll, 3 after the second, 3 after the third and 5 after the fourth?&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:right&#34;&gt;kept&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 1&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 2&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 3&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 4&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 5&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;out of&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;720&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;5,400&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1,500&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;150&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;6&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;7,776&lt;/td&gt;
&lt;/tr&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;120&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;900&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;250&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;25&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1,296&lt;/td&gt;
&lt;/tr&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;3&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;25&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;10&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;36&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.000344545243498</text><tolerance>0.000000454756505445</tolerance><feedback format="html"><text>&lt;p&gt;Every step of a path must happen, so their chances multiply.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1.00771604938</text><tolerance>0.00228395063008</tolerance><feedback format="html"><text>&lt;p&gt;You added the steps. They must &lt;em&gt;all&lt;/em&gt; happen, so each one makes the path rarer.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.00372108862978</text><tolerance>0.00000108862981721</tolerance><feedback format="html"><text>&lt;p&gt;You began with dice already kept. The first roll is a step too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0124036287659</text><tolerance>0.00000362876602404</tolerance><feedback format="html"><text>&lt;p&gt;You stopped one step short of the Yahtzee.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.00000265852811341</text><tolerance>0.00000000147188661659</tolerance><feedback format="html"><text>&lt;p&gt;You rolled five fresh dice every time. Use the table for the dice that you keep.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0017861225423</text><tolerance>0.00000387745771786</tolerance><feedback format="html"><text>&lt;p&gt;The second roll is missing. Every roll is a step, with its own chance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Multiply the four steps: 720/7776 × 250/1296 × 25/36 × 1/36.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 0.034455%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;There are four steps, and the first starts from 0 kept.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Each step&#39;s chance comes from the table for the match that you had &lt;em&gt;before&lt;/em&gt; it.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 03, exercise 2, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;A kind friend gives you a fourth roll, with five ordinary dice. You start with nothing. What is the chance that your largest match is 1 after the first roll, 2 after the second, 4 after the third and 5 after the fourth?&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:right&#34;&gt;kept&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 1&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 2&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 3&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 4&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 5&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;out of&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;720&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;5,400&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1,500&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;150&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;6&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;7,776&lt;/td&gt;
&lt;/tr&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;120&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;900&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;250&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;25&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1,296&lt;/td&gt;
&lt;/tr&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;2&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;120&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;80&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;15&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;216&lt;/td&gt;
&lt;/tr&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;4&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;5&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;6&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.000744217725956</text><tolerance>0.000000217725963442</tolerance><feedback format="html"><text>&lt;p&gt;Every step of a path must happen, so their chances multiply.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1.02314814815</text><tolerance>0.00314814816023</tolerance><feedback format="html"><text>&lt;p&gt;You added the steps. They must &lt;em&gt;all&lt;/em&gt; happen, so each one makes the path rarer.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.00803755144033</text><tolerance>0.00000244855975038</tolerance><feedback format="html"><text>&lt;p&gt;You began with dice already kept. The first roll is a step too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.00446530635574</text><tolerance>0.00000469364430465</tolerance><feedback format="html"><text>&lt;p&gt;You stopped one step short of the Yahtzee.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.000000957070120829</text><tolerance>0.0000000000701208385707</tolerance><feedback format="html"><text>&lt;p&gt;You rolled five fresh dice every time. Use the table for the dice that you keep.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.00107167352538</text><tolerance>0.00000167352539072</tolerance><feedback format="html"><text>&lt;p&gt;The second roll is missing. Every roll is a step, with its own chance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Multiply the four steps: 720/7776 × 900/1296 × 15/216 × 1/6.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 625/839808 (0.074422%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;There are four steps, and the first starts from 0 kept.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Each step&#39;s chance comes from the table for the match that you had &lt;em&gt;before&lt;/em&gt; it.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 03, exercise 2, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;A kind friend gives you a fourth roll, with five ordinary dice. You start with nothing. What is the chance that your largest match is 2 after the first roll, 3 after the second, 3 after the third and 5 after the fourth?&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:right&#34;&gt;kept&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 1&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 2&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 3&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 4&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 5&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;out of&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;720&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;5,400&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1,500&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;150&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;6&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;7,776&lt;/td&gt;
&lt;/tr&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;2&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;120&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;80&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;15&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;216&lt;/td&gt;
&lt;/tr&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;3&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;25&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;10&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;36&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.00496145150638</text><tolerance>0.00000145150642961</tolerance><feedback format="html"><text>&lt;p&gt;Every step of a path must happen, so their chances multiply.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1.78703703704</text><tolerance>0.00296296297787</tolerance><feedback format="html"><text>&lt;p&gt;You added the steps. They must &lt;em&gt;all&lt;/em&gt; happen, so each one makes the path rarer.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.00714449016918</text><tolerance>0.00000449016925144</tolerance><feedback format="html"><text>&lt;p&gt;You began with dice already kept. The first roll is a step too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.17861225423</text><tolerance>0.000387745771786</tolerance><feedback format="html"><text>&lt;p&gt;You stopped one step short of the Yahtzee.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0000199389608506</text><tolerance>0.0000000389608507994</tolerance><feedback format="html"><text>&lt;p&gt;You rolled five fresh dice every time. Use the table for the dice that you keep.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0133959190672</text><tolerance>0.00000408093293396</tolerance><feedback format="html"><text>&lt;p&gt;The second roll is missing. Every roll is a step, with its own chance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Multiply the four steps: 5400/7776 × 80/216 × 25/36 × 1/36.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 3125/629856 (0.49615%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;There are four steps, and the first starts from 0 kept.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Each step&#39;s chance comes from the table for the match that you had &lt;em&gt;before&lt;/em&gt; it.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/03 Three rolls/Exercise 3</text></category></question>
<question type="numerical">
<name><text>Lesson 03, exercise 3, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;You play with five dice that have 8 sides each, and always keep the largest group. What is the chance of a Yahtzee within three rolls?&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:right&#34;&gt;kept&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 1&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 2&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 3&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 4&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 5&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;out of&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;6,720&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;21,840&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;3,920&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;280&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;8&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;32,768&lt;/td&gt;
&lt;/tr&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;840&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;2,730&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;490&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;35&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;4,096&lt;/td&gt;
&lt;/tr&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;2&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;336&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;154&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;21&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;512&lt;/td&gt;
&lt;/tr&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;3&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;49&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;14&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;64&lt;/td&gt;
&lt;/tr&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;4&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;7&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;8&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 4 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.0184535039589</text><tolerance>0.00000350395908454</tolerance><feedback format="html"><text>&lt;p&gt;Multiplying along paths and adding across them works for any dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.000732243075618</text><tolerance>0.0000000430756253224</tolerance><feedback format="html"><text>&lt;p&gt;You rolled all five dice every time. Keeping dice helps a great deal.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.000732421875</text><tolerance>0.0000000218750073242</tolerance><feedback format="html"><text>&lt;p&gt;You tripled the chance for one roll. That overlooks the dice that you keep.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.00391817399785</text><tolerance>0.000000173997889182</tolerance><feedback format="html"><text>&lt;p&gt;You chose the face before rolling. A player chases whichever face turns up most.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0183289209381</text><tolerance>0.00000107906208329</tolerance><feedback format="html"><text>&lt;p&gt;Very near. You never leave a pair, even when three new dice match: the switch.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0180180623429</text><tolerance>0.00000193765728018</tolerance><feedback format="html"><text>&lt;p&gt;Very near. After the first roll you count only hits on the face that you kept. New dice can also match each other: the switch.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0139202130958</text><tolerance>0.000000213095939202</tolerance><feedback format="html"><text>&lt;p&gt;That is a Yahtzee on exactly the third roll. An earlier one counts as well.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0232309354469</text><tolerance>0.000000935447132309</tolerance><feedback format="html"><text>&lt;p&gt;You added “within 1”, “within 2” and “within 3”, which counts an early Yahtzee more than once.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0460286425257</text><tolerance>0.00000135747476029</tolerance><feedback format="html"><text>&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1.84535039589</text><tolerance>0.000350395908454</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;For each largest match &lt;code&gt;a&lt;/code&gt; after the first roll and &lt;code&gt;b&lt;/code&gt; after the second, multiply the steps 0 → &lt;code&gt;a&lt;/code&gt;, &lt;code&gt;a&lt;/code&gt; → &lt;code&gt;b&lt;/code&gt; and &lt;code&gt;b&lt;/code&gt; → 5. Then add them all. An early Yahtzee is included, because 5 → 5 has a chance of 1. Gathered by first roll: 1 gives 0.092968%, 2 gives 0.87056%, 3 gives 0.65714%, 4 gives 0.20027%, 5 gives 0.024414%.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 1.8454%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The paths are the same as for ordinary dice. Only the steps&#39; chances change.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;A step&#39;s chance is its ways, divided by the “out of” for its own row. Multiply the three steps of each path, and then add up the paths as the lesson did.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 03, exercise 3, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;You play with five dice that have 5 sides each, and always keep the largest group. What is the chance of a Yahtzee within three rolls?&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:right&#34;&gt;kept&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 1&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 2&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 3&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 4&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 5&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;out of&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;120&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;2,100&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;800&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;100&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;5&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;3,125&lt;/td&gt;
&lt;/tr&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;24&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;420&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;160&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;20&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;625&lt;/td&gt;
&lt;/tr&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;2&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;60&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;52&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;12&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;125&lt;/td&gt;
&lt;/tr&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;3&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;16&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;8&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;25&lt;/td&gt;
&lt;/tr&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;4&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;4&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;5&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.079247773696</text><tolerance>0.0000477736967925</tolerance><feedback format="html"><text>&lt;p&gt;Multiplying along paths and adding across them works for any dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.004792324096</text><tolerance>0.00000232409604792</tolerance><feedback format="html"><text>&lt;p&gt;You rolled all five dice every time. Keeping dice helps a great deal.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0048</text><tolerance>0.000000000000048</tolerance><feedback format="html"><text>&lt;p&gt;You tripled the chance for one roll. That overlooks the dice that you keep.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0276757315912</text><tolerance>0.0000242684090768</tolerance><feedback format="html"><text>&lt;p&gt;You chose the face before rolling. A player chases whichever face turns up most.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.078559645696</text><tolerance>0.0000403543047856</tolerance><feedback format="html"><text>&lt;p&gt;Very near. You never leave a pair, even when three new dice match: the switch.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.078295404544</text><tolerance>0.00000459545678295</tolerance><feedback format="html"><text>&lt;p&gt;Very near. After the first roll you count only hits on the face that you kept. New dice can also match each other: the switch.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.055570333696</text><tolerance>0.0000296663045557</tolerance><feedback format="html"><text>&lt;p&gt;That is a Yahtzee on exactly the third roll. An earlier one counts as well.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.104525213696</text><tolerance>0.000474786305045</tolerance><feedback format="html"><text>&lt;p&gt;You added “within 1”, “within 2” and “within 3”, which counts an early Yahtzee more than once.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0460286425257</text><tolerance>0.0000286425261603</tolerance><feedback format="html"><text>&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>7.9247773696</text><tolerance>0.00477736967925</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;For each largest match &lt;code&gt;a&lt;/code&gt; after the first roll and &lt;code&gt;b&lt;/code&gt; after the second, multiply the steps 0 → &lt;code&gt;a&lt;/code&gt;, &lt;code&gt;a&lt;/code&gt; → &lt;code&gt;b&lt;/code&gt; and &lt;code&gt;b&lt;/code&gt; → 5. Then add them all. An early Yahtzee is included, because 5 → 5 has a chance of 1. Gathered by first roll: 1 gives 0.090921%, 2 gives 3.2041%, 3 gives 3.3178%, 4 gives 1.152%, 5 gives 0.16%.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 7.9248%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The paths are the same as for ordinary dice. Only the steps&#39; chances change.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;A step&#39;s chance is its ways, divided by the “out of” for its own row. Multiply the three steps of each path, and then add up the paths as the lesson did.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 03, exercise 3, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;You play with five dice that have 3 sides each, and always keep the largest group. What is the chance of a Yahtzee within three rolls?&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:right&#34;&gt;kept&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 1&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 2&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 3&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 4&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 5&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;out of&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;90&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;120&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;30&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;3&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;243&lt;/td&gt;
&lt;/tr&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;30&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;40&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;10&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;81&lt;/td&gt;
&lt;/tr&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;2&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;6&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;14&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;6&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;27&lt;/td&gt;
&lt;/tr&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;3&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;4&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;4&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;9&lt;/td&gt;
&lt;/tr&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;4&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;2&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;3&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.298887364731</text><tolerance>0.000112635271989</tolerance><feedback format="html"><text>&lt;p&gt;Multiplying along paths and adding across them works for any dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0365816713426</text><tolerance>0.0000183286577658</tolerance><feedback format="html"><text>&lt;p&gt;You rolled all five dice every time. Keeping dice helps a great deal.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.037037037037</text><tolerance>0.0000370370373704</tolerance><feedback format="html"><text>&lt;p&gt;You tripled the chance for one roll. That overlooks the dice that you keep.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.172563596656</text><tolerance>0.000436403345726</tolerance><feedback format="html"><text>&lt;p&gt;You chose the face before rolling. A player chases whichever face turns up most.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.296855154194</text><tolerance>0.000144845808969</tolerance><feedback format="html"><text>&lt;p&gt;Very near. You never leave a pair, even when three new dice match: the switch.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.17680231672</text><tolerance>0.000197683281768</tolerance><feedback format="html"><text>&lt;p&gt;That is a Yahtzee on exactly the third roll. An earlier one counts as well.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.433318091754</text><tolerance>0.000318091758333</tolerance><feedback format="html"><text>&lt;p&gt;You added “within 1”, “within 2” and “within 3”, which counts an early Yahtzee more than once.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0460286425257</text><tolerance>0.0000286425261603</tolerance><feedback format="html"><text>&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>29.8887364731</text><tolerance>0.0112635271989</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;For each largest match &lt;code&gt;a&lt;/code&gt; after the first roll and &lt;code&gt;b&lt;/code&gt; after the second, multiply the steps 0 → &lt;code&gt;a&lt;/code&gt;, &lt;code&gt;a&lt;/code&gt; → &lt;code&gt;b&lt;/code&gt; and &lt;code&gt;b&lt;/code&gt; → 5. Then add them all. An early Yahtzee is included, because 5 → 5 has a chance of 1. Gathered by first roll: 2 gives 6.5539%, 3 gives 15.242%, 4 gives 6.8587%, 5 gives 1.2346%.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 1961/6561 (29.889%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The paths are the same as for ordinary dice. Only the steps&#39; chances change.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;A step&#39;s chance is its ways, divided by the “out of” for its own row. Multiply the three steps of each path, and then add up the paths as the lesson did.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/03 Three rolls/Exercise 4</text></category></question>
<question type="multichoice">
<name><text>Lesson 03, exercise 4, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;You have played 30 turns with fair dice and had no Yahtzee. Predict: how does your chance on the next turn compare with your chance on the very first?&lt;/p&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="0" format="html"><text>&lt;p&gt;It is lower.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Fair dice have no streaks that carry into a new turn.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100" format="html"><text>&lt;p&gt;It is the same.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Turns are independent. Nothing in the paths depends on an earlier turn.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;It is higher.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That would need the dice to remember your bad luck.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Every turn starts from five fresh dice and the same roll tables. &lt;em&gt;Beforehand&lt;/em&gt;, 30 failures in a row had a chance of 24.3%. Once they have happened, they change nothing.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; (b) It is the same.&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Which number in the roll tables would have to change, and what would change it?&lt;/p&gt;</text></hint>
</question>
<question type="multichoice">
<name><text>Lesson 03, exercise 4, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;You have played 50 turns with fair dice and had no Yahtzee. Predict: how does your chance on the next turn compare with your chance on the very first?&lt;/p&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="0" format="html"><text>&lt;p&gt;It is higher.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That would need the dice to remember your bad luck.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;It is lower.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Fair dice have no streaks that carry into a new turn.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100" format="html"><text>&lt;p&gt;It is the same.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Turns are independent. Nothing in the paths depends on an earlier turn.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Every turn starts from five fresh dice and the same roll tables. &lt;em&gt;Beforehand&lt;/em&gt;, 50 failures in a row had a chance of 9.48%. Once they have happened, they change nothing.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; (c) It is the same.&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Which number in the roll tables would have to change, and what would change it?&lt;/p&gt;</text></hint>
</question>
<question type="multichoice">
<name><text>Lesson 03, exercise 4, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;You have played 5 turns with fair dice and had no Yahtzee. Predict: how does your chance on the next turn compare with your chance on the very first?&lt;/p&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="0" format="html"><text>&lt;p&gt;It is higher.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That would need the dice to remember your bad luck.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;It is lower.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Fair dice have no streaks that carry into a new turn.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100" format="html"><text>&lt;p&gt;It is the same.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Turns are independent. Nothing in the paths depends on an earlier turn.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Every turn starts from five fresh dice and the same roll tables. &lt;em&gt;Beforehand&lt;/em&gt;, 5 failures in a row had a chance of 79.0%. Once they have happened, they change nothing.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; (c) It is the same.&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Which number in the roll tables would have to change, and what would change it?&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/03 Three rolls/Exercise 5</text></category></question>
<question type="numerical">
<name><text>Lesson 03, exercise 5, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;You chase a Yahtzee for 9 turns, with a chance of 4.6029% on each. What is the chance that you get at least one?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.345638078869</text><tolerance>0.000638078872456</tolerance><feedback format="html"><text>&lt;p&gt;“At least one” is everything except missing on every turn.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.414257782731</text><tolerance>0.000257782735143</tolerance><feedback format="html"><text>&lt;p&gt;You multiplied the chance by the turns. That counts a run with two Yahtzees twice, and would pass 100% in a long game.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1</text><tolerance>0.00000000001</tolerance><feedback format="html"><text>&lt;p&gt;No number of turns makes it certain: the dice do not know that one is due. Or: You worked out \(1 - p^{9}\), the chance that not &lt;em&gt;every&lt;/em&gt; turn succeeds. It is the chance of failing that belongs in the power.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.284153728964</text><tolerance>0.000153728966842</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance of exactly one Yahtzee. Two or more count as well.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>34.5638078869</text><tolerance>0.0361921134456</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;One turn fails with chance 1 − p, so all 9 fail with chance \((1 - p)^{9}\). Take that from 1.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 34.564% or 34.55%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;What is the chance that one turn fails?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;To get no Yahtzee, every turn must fail. You want everything else.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 03, exercise 5, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;You chase a Yahtzee for 15 turns, with a chance of 4.6029% on each. What is the chance that you get at least one?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.506792092093</text><tolerance>0.000652251114068</tolerance><feedback format="html"><text>&lt;p&gt;“At least one” is everything except missing on every turn.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.690429637885</text><tolerance>0.000429637891904</tolerance><feedback format="html"><text>&lt;p&gt;You multiplied the chance by the turns. That counts a run with two Yahtzees twice, and would pass 100% in a long game.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1</text><tolerance>0.00000000001</tolerance><feedback format="html"><text>&lt;p&gt;No number of turns makes it certain: the dice do not know that one is due. Or: You worked out \(1 - p^{15}\), the chance that not &lt;em&gt;every&lt;/em&gt; turn succeeds. It is the chance of failing that belongs in the power.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.356955536024</text><tolerance>0.0000444639795696</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance of exactly one Yahtzee. Two or more count as well.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>50.6792092093</text><tolerance>0.0207907912068</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;One turn fails with chance 1 − p, so all 15 fail with chance \((1 - p)^{15}\). Take that from 1.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 50.679%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;What is the chance that one turn fails?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;To get no Yahtzee, every turn must fail. You want everything else.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 03, exercise 5, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;You chase a Yahtzee for 7 turns, with a chance of 4.6029% on each. What is the chance that you get at least one?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.280969441789</text><tolerance>0.00033282503581</tolerance><feedback format="html"><text>&lt;p&gt;“At least one” is everything except missing on every turn.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.32220049768</text><tolerance>0.000200497683222</tolerance><feedback format="html"><text>&lt;p&gt;You multiplied the chance by the turns. That counts a run with two Yahtzees twice, and would pass 100% in a long game.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1</text><tolerance>0.00000000001</tolerance><feedback format="html"><text>&lt;p&gt;No number of turns makes it certain: the dice do not know that one is due. Or: You worked out \(1 - p^{7}\), the chance that not &lt;em&gt;every&lt;/em&gt; turn succeeds. It is the chance of failing that belongs in the power.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.242850062413</text><tolerance>0.000149937589429</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance of exactly one Yahtzee. Two or more count as well.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>28.0969441789</text><tolerance>0.00305582138097</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;One turn fails with chance 1 − p, so all 7 fail with chance \((1 - p)^{7}\). Take that from 1.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 28.097%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;What is the chance that one turn fails?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;To get no Yahtzee, every turn must fail. You want everything else.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/03 Three rolls/A harder question</text></category></question>
<question type="numerical">
<name><text>Lesson 03, a harder question, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;Your turn has just ended in a Yahtzee. What is the chance that its first roll had a largest match of 4? The table gives the numerators, over \(6^{14}\), of the paths to a Yahtzee, gathered by their first roll.&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;largest match&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;2&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;3&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;4&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;5&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;numerator&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;91,653,120&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1,581,638,400&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1,411,344,000&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;461,894,400&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;60,466,176&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.128055142758</text><tolerance>0.0000551427592806</tolerance><feedback format="html"><text>&lt;p&gt;You turned a condition round. That is Bayes&#39; theorem, which lesson 10 explores.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.00589420438957</text><tolerance>0.00000420438962894</tolerance><feedback format="html"><text>&lt;p&gt;That is out of &lt;em&gt;all&lt;/em&gt; turns. You know that this one ended in a Yahtzee.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0192901234568</text><tolerance>0.0000098765433929</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance of such a first roll in any turn. A Yahtzee is a clue about how the turn began.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.305555555556</text><tolerance>0.000444444447056</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance of a Yahtzee, given that start. You need the chance of that start, given a Yahtzee.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.133333333333</text><tolerance>0.000333333334333</tolerance><feedback format="html"><text>&lt;p&gt;You counted paths, but some are far likelier than others.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>12.8055142758</text><tolerance>0.00551427592806</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Only the turns that end in a Yahtzee count now. Their numerators add up to 3,606,996,096, and 461,894,400 of that began with a largest match of 4. Divide.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 4050/31627 (12.806%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Picture \(6^{14}\) turns. Each numerator is then a number of turns.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;You know that yours is one of the turns that ended in a Yahtzee. What share of &lt;em&gt;those&lt;/em&gt; began in this way?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 03, a harder question, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;Your turn has just ended in a Yahtzee. What is the chance that its first roll had a largest match of 3? The table gives the numerators, over \(6^{14}\), of the paths to a Yahtzee, gathered by their first roll.&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;largest match&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;2&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;3&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;4&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;5&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;numerator&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;91,653,120&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1,581,638,400&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1,411,344,000&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;461,894,400&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;60,466,176&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.391279602871</text><tolerance>0.000279602874913</tolerance><feedback format="html"><text>&lt;p&gt;You turned a condition round. That is Bayes&#39; theorem, which lesson 10 explores.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0180100689681</text><tolerance>0.0000100689682801</tolerance><feedback format="html"><text>&lt;p&gt;That is out of &lt;em&gt;all&lt;/em&gt; turns. You know that this one ended in a Yahtzee.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.192901234568</text><tolerance>0.000098765433929</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance of such a first roll in any turn. A Yahtzee is a clue about how the turn began.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0933641975309</text><tolerance>0.0000358024700336</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance of a Yahtzee, given that start. You need the chance of that start, given a Yahtzee.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.2</text><tolerance>0.000000000002</tolerance><feedback format="html"><text>&lt;p&gt;You counted paths, but some are far likelier than others.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>39.1279602871</text><tolerance>0.0279602874913</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Only the turns that end in a Yahtzee count now. Their numerators add up to 3,606,996,096, and 1,411,344,000 of that began with a largest match of 3. Divide.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 12375/31627 (39.128%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Picture \(6^{14}\) turns. Each numerator is then a number of turns.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;You know that yours is one of the turns that ended in a Yahtzee. What share of &lt;em&gt;those&lt;/em&gt; began in this way?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 03, a harder question, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;Your turn has just ended in a Yahtzee. What is the chance that its first roll had a largest match of 2? The table gives the numerators, over \(6^{14}\), of the paths to a Yahtzee, gathered by their first roll.&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;largest match&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;2&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;3&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;4&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;5&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;numerator&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;91,653,120&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1,581,638,400&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1,411,344,000&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;461,894,400&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;60,466,176&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.438491852474</text><tolerance>0.000491852478385</tolerance><feedback format="html"><text>&lt;p&gt;You turned a condition round. That is Bayes&#39; theorem, which lesson 10 explores.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0201831847279</text><tolerance>0.0000168152723018</tolerance><feedback format="html"><text>&lt;p&gt;That is out of &lt;em&gt;all&lt;/em&gt; turns. You know that this one ended in a Yahtzee.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.694444444444</text><tolerance>0.000444444450944</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance of such a first roll in any turn. A Yahtzee is a clue about how the turn began.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0290637860082</text><tolerance>0.0000362139920906</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance of a Yahtzee, given that start. You need the chance of that start, given a Yahtzee.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.266666666667</text><tolerance>0.000333333335667</tolerance><feedback format="html"><text>&lt;p&gt;You counted paths, but some are far likelier than others.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>43.8491852474</text><tolerance>0.0491852478385</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Only the turns that end in a Yahtzee count now. Their numerators add up to 3,606,996,096, and 1,581,638,400 of that began with a largest match of 2. Divide.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 152550/347897 (43.849%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Picture \(6^{14}\) turns. Each numerator is then a number of turns.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;You know that yours is one of the turns that ended in a Yahtzee. What share of &lt;em&gt;those&lt;/em&gt; began in this way?&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/04 Expected rolls/Exercise 1</text></category></question>
<question type="numerical">
<name><text>Lesson 04, exercise 1, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll one die with 30 sides until it shows 2 or less. What is the expected number of rolls, counting the one that succeeds?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>15</text><tolerance>0.00000000015</tolerance><feedback format="html"><text>&lt;p&gt;When every roll has the same chance p, the expected wait is 1/p.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0666666666667</text><tolerance>0.0000333333339667</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance on one roll. A smaller chance should mean a longer wait.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>14</text><tolerance>0.00000000014</tolerance><feedback format="html"><text>&lt;p&gt;You counted only the misses. The roll that succeeds is a roll too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>30</text><tolerance>0.0000000003</tolerance><feedback format="html"><text>&lt;p&gt;That is the wait for one face. Several will do. Or: You left out a face. “2 or less” includes 2 itself.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;E = 1 + (28/30) × E, so (2/30) × E = 1.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 15&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;What is the chance that one roll misses?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;E is one roll, plus the chance of a miss times E. Solve that for E.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 04, exercise 1, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll one die with 12 sides until it shows 4 or less. What is the expected number of rolls, counting the one that succeeds?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>3</text><tolerance>0.00000000003</tolerance><feedback format="html"><text>&lt;p&gt;When every roll has the same chance p, the expected wait is 1/p.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.333333333333</text><tolerance>0.000333333336333</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance on one roll. A smaller chance should mean a longer wait.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>2</text><tolerance>0.00000000002</tolerance><feedback format="html"><text>&lt;p&gt;You counted only the misses. The roll that succeeds is a roll too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>12</text><tolerance>0.00000000012</tolerance><feedback format="html"><text>&lt;p&gt;That is the wait for one face. Several will do.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>4</text><tolerance>0.00000000004</tolerance><feedback format="html"><text>&lt;p&gt;You left out a face. “4 or less” includes 4 itself.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;E = 1 + (8/12) × E, so (4/12) × E = 1.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 3&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;What is the chance that one roll misses?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;E is one roll, plus the chance of a miss times E. Solve that for E.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 04, exercise 1, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll one die with 12 sides until it shows 2 or less. What is the expected number of rolls, counting the one that succeeds?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>6</text><tolerance>0.00000000006</tolerance><feedback format="html"><text>&lt;p&gt;When every roll has the same chance p, the expected wait is 1/p.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.166666666667</text><tolerance>0.000333333334667</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance on one roll. A smaller chance should mean a longer wait.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>5</text><tolerance>0.00000000005</tolerance><feedback format="html"><text>&lt;p&gt;You counted only the misses. The roll that succeeds is a roll too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>12</text><tolerance>0.00000000012</tolerance><feedback format="html"><text>&lt;p&gt;That is the wait for one face. Several will do. Or: You left out a face. “2 or less” includes 2 itself.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;E = 1 + (10/12) × E, so (2/12) × E = 1.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 6&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;What is the chance that one roll misses?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;E is one roll, plus the chance of a miss times E. Solve that for E.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/04 Expected rolls/Exercise 2</text></category></question>
<question type="numerical">
<name><text>Lesson 04, exercise 2, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;Your five dice have 7 sides each, and you keep three alike. What is the expected number of rolls that you still need for a Yahtzee?&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:right&#34;&gt;kept&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 1&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 2&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 3&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 4&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 5&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;out of&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;3&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;36&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;12&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;49&lt;/td&gt;
&lt;/tr&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;4&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;6&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;7&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>10.2307692308</text><tolerance>0.0307692309023</tolerance><feedback format="html"><text>&lt;p&gt;One step gives an equation, and the answer for four kept lets you solve it.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>6.46153846154</text><tolerance>0.00153846160462</tolerance><feedback format="html"><text>&lt;p&gt;Your equation lacks the roll that you make now.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>6.53846153846</text><tolerance>0.00153846160538</tolerance><feedback format="html"><text>&lt;p&gt;When you clear the fractions, the 1 must be multiplied as well.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>2.71428571429</text><tolerance>0.00428571431714</tolerance><feedback format="html"><text>&lt;p&gt;You left out the likeliest step: both dice miss, and you are back at three.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>14</text><tolerance>0.00000000014</tolerance><feedback format="html"><text>&lt;p&gt;You waited for the two dice one after the other, but they are rolled together.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>49</text><tolerance>0.00000000049</tolerance><feedback format="html"><text>&lt;p&gt;You waited for both to hit in one roll, but you can keep a single hit.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>9.30769230769</text><tolerance>0.00230769240308</tolerance><feedback format="html"><text>&lt;p&gt;You used \(E_4\) for six-sided dice. It is different for these.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>12</text><tolerance>0.00000000012</tolerance><feedback format="html"><text>&lt;p&gt;These dice do not have six sides, and the two are rolled together.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>8.72727272727</text><tolerance>0.00272727281727</tolerance><feedback format="html"><text>&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;\(E_4 = 7\). Then \(E_3 = 1 + \frac{36}{49} E_3 + \frac{12}{49} E_4\), so \(13 E_3 = 49 + 12 \times 7\).&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 133/13 (10.231)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Find \(E_4\) for these dice first.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;\(E_3\) is one roll, plus each chance times the wait that is left after it.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;\(E_3\) appears on both sides. Gather it on the left.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 04, exercise 2, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;Your five dice have 20 sides each, and you keep three alike. What is the expected number of rolls that you still need for a Yahtzee?&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:right&#34;&gt;kept&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 1&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 2&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 3&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 4&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 5&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;out of&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;3&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;361&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;38&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;400&lt;/td&gt;
&lt;/tr&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;4&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;19&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;20&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 4 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>29.7435897436</text><tolerance>0.00358974389744</tolerance><feedback format="html"><text>&lt;p&gt;One step gives an equation, and the answer for four kept lets you solve it.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>19.4871794872</text><tolerance>0.00282051299487</tolerance><feedback format="html"><text>&lt;p&gt;Your equation lacks the roll that you make now.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>19.5128205128</text><tolerance>0.00282051299513</tolerance><feedback format="html"><text>&lt;p&gt;When you clear the fractions, the 1 must be multiplied as well.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>2.9</text><tolerance>0.000000000029</tolerance><feedback format="html"><text>&lt;p&gt;You left out the likeliest step: both dice miss, and you are back at three.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>40</text><tolerance>0.0000000004</tolerance><feedback format="html"><text>&lt;p&gt;You waited for the two dice one after the other, but they are rolled together.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>400</text><tolerance>0.000000004</tolerance><feedback format="html"><text>&lt;p&gt;You waited for both to hit in one roll, but you can keep a single hit.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>16.1025641026</text><tolerance>0.00256410276103</tolerance><feedback format="html"><text>&lt;p&gt;You used \(E_4\) for six-sided dice. It is different for these.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>12</text><tolerance>0.00000000012</tolerance><feedback format="html"><text>&lt;p&gt;These dice do not have six sides, and the two are rolled together.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>8.72727272727</text><tolerance>0.000272727357273</tolerance><feedback format="html"><text>&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;\(E_4 = 20\). Then \(E_3 = 1 + \frac{361}{400} E_3 + \frac{38}{400} E_4\), so \(39 E_3 = 400 + 38 \times 20\).&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 1160/39 (29.744)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Find \(E_4\) for these dice first.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;\(E_3\) is one roll, plus each chance times the wait that is left after it.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;\(E_3\) appears on both sides. Gather it on the left.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 04, exercise 2, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;Your five dice have 10 sides each, and you keep three alike. What is the expected number of rolls that you still need for a Yahtzee?&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:right&#34;&gt;kept&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 1&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 2&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 3&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 4&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 5&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;out of&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;3&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;81&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;18&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;100&lt;/td&gt;
&lt;/tr&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;4&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;9&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;10&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>14.7368421053</text><tolerance>0.0368421054474</tolerance><feedback format="html"><text>&lt;p&gt;One step gives an equation, and the answer for four kept lets you solve it.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>9.47368421053</text><tolerance>0.00368421062474</tolerance><feedback format="html"><text>&lt;p&gt;Your equation lacks the roll that you make now.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>9.52631578947</text><tolerance>0.00368421062526</tolerance><feedback format="html"><text>&lt;p&gt;When you clear the fractions, the 1 must be multiplied as well.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>2.8</text><tolerance>0.000000000028</tolerance><feedback format="html"><text>&lt;p&gt;You left out the likeliest step: both dice miss, and you are back at three.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>20</text><tolerance>0.0000000002</tolerance><feedback format="html"><text>&lt;p&gt;You waited for the two dice one after the other, but they are rolled together.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>100</text><tolerance>0.000000001</tolerance><feedback format="html"><text>&lt;p&gt;You waited for both to hit in one roll, but you can keep a single hit.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>10.9473684211</text><tolerance>0.0473684212095</tolerance><feedback format="html"><text>&lt;p&gt;You used \(E_4\) for six-sided dice. It is different for these.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>12</text><tolerance>0.00000000012</tolerance><feedback format="html"><text>&lt;p&gt;These dice do not have six sides, and the two are rolled together.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>8.72727272727</text><tolerance>0.00272727281727</tolerance><feedback format="html"><text>&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;\(E_4 = 10\). Then \(E_3 = 1 + \frac{81}{100} E_3 + \frac{18}{100} E_4\), so \(19 E_3 = 100 + 18 \times 10\).&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 280/19 (14.737)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Find \(E_4\) for these dice first.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;\(E_3\) is one roll, plus each chance times the wait that is left after it.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;\(E_3\) appears on both sides. Gather it on the left.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/04 Expected rolls/Exercise 3</text></category></question>
<question type="numerical">
<name><text>Lesson 04, exercise 3, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;You play with &lt;strong&gt;4 dice&lt;/strong&gt; that have 8 sides each, starting with nothing kept. What is the expected number of rolls until they are all alike?&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:right&#34;&gt;kept&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 1&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 2&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 3&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 4&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;out of&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;210&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;273&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;28&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;512&lt;/td&gt;
&lt;/tr&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;2&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;49&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;14&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;64&lt;/td&gt;
&lt;/tr&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;3&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;7&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;8&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>13.0437086093</text><tolerance>0.0437086094304</tolerance><feedback format="html"><text>&lt;p&gt;Each equation needs only those below it, whatever the number of dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>512</text><tolerance>0.00000000512</tolerance><feedback format="html"><text>&lt;p&gt;You waited for all the dice to match in one roll, but you can keep dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>19.4511567997</text><tolerance>0.0488432004945</tolerance><feedback format="html"><text>&lt;p&gt;That is the expected number of three-roll &lt;em&gt;turns&lt;/em&gt;, each from a fresh start.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>58.353470399</text><tolerance>0.0465296015835</tolerance><feedback format="html"><text>&lt;p&gt;You start afresh after every three rolls. Here you never give up your group.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>14.0437086093</text><tolerance>0.0437086094404</tolerance><feedback format="html"><text>&lt;p&gt;You added a roll to get from nothing kept to one kept. \(E_1\) already counts it.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>16.1018240212</text><tolerance>0.00182402136102</tolerance><feedback format="html"><text>&lt;p&gt;You chose the face before rolling. It is quicker to follow the largest group.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>11.7333333333</text><tolerance>0.0333333334173</tolerance><feedback format="html"><text>&lt;p&gt;That is the wait with a pair already kept. There is one more equation.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>11.0901553803</text><tolerance>0.0098446198109</tolerance><feedback format="html"><text>&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Write one equation for each row, clear its fractions, and solve from the bottom up. The last line is the answer, because \(E_0 = E_1\).&lt;/p&gt;
&lt;ul&gt;
&lt;li&gt;\(E_3 = 8\)&lt;/li&gt;
&lt;li&gt;\(15 E_2 = 64 + 14 E_3\), so \(E_2 = \frac{176}{15}\)&lt;/li&gt;
&lt;li&gt;\(302 E_1 = 512 + 273 E_2 + 28 E_3\), so \(E_1 = \frac{9848}{755}\)&lt;/li&gt;
&lt;/ul&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 9848/755 (13.044)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Write one equation for each row of the table, and solve the last row first.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Keeping nothing has the same chances as keeping one die, so \(E_0 = E_1\).&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 04, exercise 3, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;You play with &lt;strong&gt;3 dice&lt;/strong&gt; that have 10 sides each, starting with nothing kept. What is the expected number of rolls until they are all alike?&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:right&#34;&gt;kept&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 1&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 2&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 3&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;out of&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;72&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;27&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;100&lt;/td&gt;
&lt;/tr&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;2&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;9&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;10&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>13.2142857143</text><tolerance>0.0142857144321</tolerance><feedback format="html"><text>&lt;p&gt;Each equation needs only those below it, whatever the number of dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>100</text><tolerance>0.000000001</tolerance><feedback format="html"><text>&lt;p&gt;You waited for all the dice to match in one roll, but you can keep dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>10.7383703449</text><tolerance>0.0383703450074</tolerance><feedback format="html"><text>&lt;p&gt;That is the expected number of three-roll &lt;em&gt;turns&lt;/em&gt;, each from a fresh start.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>32.2151110347</text><tolerance>0.0151110350222</tolerance><feedback format="html"><text>&lt;p&gt;You start afresh after every three rolls. Here you never give up your group.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>14.2142857143</text><tolerance>0.0142857144421</tolerance><feedback format="html"><text>&lt;p&gt;You added a roll to get from nothing kept to one kept. \(E_1\) already counts it.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>17.9005632162</text><tolerance>0.000563216379006</tolerance><feedback format="html"><text>&lt;p&gt;You chose the face before rolling. It is quicker to follow the largest group.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>10</text><tolerance>0.0000000001</tolerance><feedback format="html"><text>&lt;p&gt;That is the wait with a pair already kept. There is one more equation.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>11.0901553803</text><tolerance>0.0098446198109</tolerance><feedback format="html"><text>&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Write one equation for each row, clear its fractions, and solve from the bottom up. The last line is the answer, because \(E_0 = E_1\).&lt;/p&gt;
&lt;ul&gt;
&lt;li&gt;\(E_2 = 10\)&lt;/li&gt;
&lt;li&gt;\(28 E_1 = 100 + 27 E_2\), so \(E_1 = \frac{185}{14}\)&lt;/li&gt;
&lt;/ul&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 185/14 (13.214)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Write one equation for each row of the table, and solve the last row first.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Keeping nothing has the same chances as keeping one die, so \(E_0 = E_1\).&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 04, exercise 3, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;You play with &lt;strong&gt;3 dice&lt;/strong&gt; that have 8 sides each, starting with nothing kept. What is the expected number of rolls until they are all alike?&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:right&#34;&gt;kept&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 1&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 2&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;ways to 3&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;out of&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;42&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;21&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;64&lt;/td&gt;
&lt;/tr&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;2&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;7&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;8&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>10.5454545455</text><tolerance>0.0454545456055</tolerance><feedback format="html"><text>&lt;p&gt;Each equation needs only those below it, whatever the number of dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>64</text><tolerance>0.00000000064</tolerance><feedback format="html"><text>&lt;p&gt;You waited for all the dice to match in one roll, but you can keep dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>7.3298288782</text><tolerance>0.000171121873298</tolerance><feedback format="html"><text>&lt;p&gt;That is the expected number of three-roll &lt;em&gt;turns&lt;/em&gt;, each from a fresh start.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>21.9894866346</text><tolerance>0.0105133656199</tolerance><feedback format="html"><text>&lt;p&gt;You start afresh after every three rolls. Here you never give up your group.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>11.5454545455</text><tolerance>0.0454545456155</tolerance><feedback format="html"><text>&lt;p&gt;You added a roll to get from nothing kept to one kept. \(E_1\) already counts it.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>14.2295857988</text><tolerance>0.0295857989423</tolerance><feedback format="html"><text>&lt;p&gt;You chose the face before rolling. It is quicker to follow the largest group.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>8</text><tolerance>0.00000000008</tolerance><feedback format="html"><text>&lt;p&gt;That is the wait with a pair already kept. There is one more equation.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>11.0901553803</text><tolerance>0.0098446198109</tolerance><feedback format="html"><text>&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Write one equation for each row, clear its fractions, and solve from the bottom up. The last line is the answer, because \(E_0 = E_1\).&lt;/p&gt;
&lt;ul&gt;
&lt;li&gt;\(E_2 = 8\)&lt;/li&gt;
&lt;li&gt;\(22 E_1 = 64 + 21 E_2\), so \(E_1 = \frac{116}{11}\)&lt;/li&gt;
&lt;/ul&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 116/11 (10.545)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Write one equation for each row of the table, and solve the last row first.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Keeping nothing has the same chances as keeping one die, so \(E_0 = E_1\).&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/04 Expected rolls/Exercise 4</text></category></question>
<question type="cloze">
<name><text>Lesson 04, exercise 4, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;With 3 dice that have 4 sides each, the mean wait is 5.2 rolls. The table gives the chance of finishing on exactly each of the first few rolls. Find the mode and the median of the wait.&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:right&#34;&gt;roll&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;2&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;3&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;4&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;5&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;6&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;7&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;chance&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;6.25%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;16.41%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;16.70%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;14.17%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;11.25%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;8.67%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;6.59%&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;mode: {1:NUMERICAL:%100%3:0.00000000003#~%0%5:0.00000000005#&amp;lt;p&amp;gt;The mean is not the likeliest wait. Look for the largest chance in the table.&amp;lt;/p&amp;gt;~%0%0.1669921875:0.00000781250166992#&amp;lt;p&amp;gt;That is the largest chance. The mode is the &amp;lt;em&amp;gt;roll&amp;lt;/em&amp;gt; that has it.&amp;lt;/p&amp;gt;~%0%16.69921875:0.000781250166992#&amp;lt;p&amp;gt;That is the largest percentage in the table. The mode is the &amp;lt;em&amp;gt;roll&amp;lt;/em&amp;gt; above it.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;median: {1:NUMERICAL:%100%4:0.00000000004#~%0%5:0.00000000005#&amp;lt;p&amp;gt;More than half of all waits are over before the mean. Add up from the left.&amp;lt;/p&amp;gt;~%0%3:0.00000000003#&amp;lt;p&amp;gt;By that roll the running total has not quite reached a half.&amp;lt;/p&amp;gt;~%0%0.535278320313:0.000278320318353#&amp;lt;p&amp;gt;That is the running total. The median is the &amp;lt;em&amp;gt;roll&amp;lt;/em&amp;gt; at which you reach it.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;The largest chance is on roll 3. The running total is 39.4% after roll 3 and 53.5% after roll 4.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; mode: 3; median: 4&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The mode is the roll with the largest chance.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;For the median, keep a running total of the chances until it reaches a half.&lt;/p&gt;</text></hint>
</question>
<question type="cloze">
<name><text>Lesson 04, exercise 4, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;With 3 dice that have 7 sides each, the mean wait is 9.21 rolls. The table gives the chance of finishing on exactly each of the first few rolls. Find the mode and the median of the wait.&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:right&#34;&gt;roll&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;2&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;3&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;4&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;5&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;6&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;7&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;8&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;9&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;10&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;chance&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;2.04%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;6.50%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;8.48%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;9.04%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;8.84%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;8.25%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;7.48%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;6.66%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;5.86%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;5.12%&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;mode: {1:NUMERICAL:%100%4:0.00000000004#~%0%9:0.00000000009#&amp;lt;p&amp;gt;The mean is not the likeliest wait. Look for the largest chance in the table.&amp;lt;/p&amp;gt;~%0%0.0904496096223:0.0000496096232045#&amp;lt;p&amp;gt;That is the largest chance. The mode is the &amp;lt;em&amp;gt;roll&amp;lt;/em&amp;gt; that has it.&amp;lt;/p&amp;gt;~%0%9.04496096223:0.00496096232045#&amp;lt;p&amp;gt;That is the largest percentage in the table. The mode is the &amp;lt;em&amp;gt;roll&amp;lt;/em&amp;gt; above it.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;median: {1:NUMERICAL:%100%7:0.00000000007#~%0%9:0.00000000009#&amp;lt;p&amp;gt;More than half of all waits are over before the mean. Add up from the left.&amp;lt;/p&amp;gt;~%0%6:0.00000000006#&amp;lt;p&amp;gt;By that roll the running total has not quite reached a half.&amp;lt;/p&amp;gt;~%0%0.506247998221:0.000247998226062#&amp;lt;p&amp;gt;That is the running total. The median is the &amp;lt;em&amp;gt;roll&amp;lt;/em&amp;gt; at which you reach it.&amp;lt;/p&amp;gt;~%0%5.5:0.000000000055#&amp;lt;p&amp;gt;That is the middle of the table, but its rolls are not equally likely.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;The largest chance is on roll 4. The running total is 43.1% after roll 6 and 50.6% after roll 7.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; mode: 4; median: 7&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The mode is the roll with the largest chance.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;For the median, keep a running total of the chances until it reaches a half.&lt;/p&gt;</text></hint>
</question>
<question type="cloze">
<name><text>Lesson 04, exercise 4, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;With 3 dice that have 5 sides each, the mean wait is 6.54 rolls. The table gives the chance of finishing on exactly each of the first few rolls. Find the mode and the median of the wait.&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:right&#34;&gt;roll&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;2&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;3&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;4&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;5&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;6&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;7&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;8&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;chance&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;4.00%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;11.52%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;13.21%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;12.48%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;10.91%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;9.17%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;7.55%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;6.14%&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;mode: {1:NUMERICAL:%100%3:0.00000000003#~%0%7:0.00000000007#&amp;lt;p&amp;gt;The mean is not the likeliest wait. Look for the largest chance in the table.&amp;lt;/p&amp;gt;~%0%0.132096:0.000096000001321#&amp;lt;p&amp;gt;That is the largest chance. The mode is the &amp;lt;em&amp;gt;roll&amp;lt;/em&amp;gt; that has it.&amp;lt;/p&amp;gt;~%0%13.2096:0.0096000001321#&amp;lt;p&amp;gt;That is the largest percentage in the table. The mode is the &amp;lt;em&amp;gt;roll&amp;lt;/em&amp;gt; above it.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;median: {1:NUMERICAL:%100%5:0.00000000005#~%0%7:0.00000000007#&amp;lt;p&amp;gt;More than half of all waits are over before the mean. Add up from the left.&amp;lt;/p&amp;gt;~%0%4:0.00000000004#&amp;lt;p&amp;gt;By that roll the running total has not quite reached a half.&amp;lt;/p&amp;gt;~%0%0.5212201984:0.000220198405212#&amp;lt;p&amp;gt;That is the running total. The median is the &amp;lt;em&amp;gt;roll&amp;lt;/em&amp;gt; at which you reach it.&amp;lt;/p&amp;gt;~%0%4.5:0.000000000045#&amp;lt;p&amp;gt;That is the middle of the table, but its rolls are not equally likely.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;The largest chance is on roll 3. The running total is 41.2% after roll 4 and 52.1% after roll 5.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; mode: 3; median: 5&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The mode is the roll with the largest chance.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;For the median, keep a running total of the chances until it reaches a half.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/04 Expected rolls/Exercise 6</text></category></question>
<question type="numerical">
<name><text>Lesson 04, exercise 6, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;A new game, in which you can slip back. Roll one die with 20 sides until you get two sixes &lt;strong&gt;in a row&lt;/strong&gt;. What is the expected number of rolls?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>420</text><tolerance>0.0000000042</tolerance><feedback format="html"><text>&lt;p&gt;The one-step method still works when a miss sends you back to the start.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>400</text><tolerance>0.000000004</tolerance><feedback format="html"><text>&lt;p&gt;1/p works for separate tries, but neighbouring pairs of rolls overlap. If you used equations, check that you gave the wait from the very start.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>40</text><tolerance>0.0000000004</tolerance><feedback format="html"><text>&lt;p&gt;That is the wait for any two sixes. Here a miss loses the six that you had.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>800</text><tolerance>0.000000008</tolerance><feedback format="html"><text>&lt;p&gt;You rolled in separate twos, but any roll can be the first of the two sixes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;From the start, A = 1 + (1/20) B + (19/20) A, so A = 20 + B. After a six, B = 1 + (19/20) A. Put that into the first: A = 20 + 1 + (19/20) A. So (1/20) A = 21.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 420&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Use two unknowns: A for the wait from the start, and B for the wait just after a six.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;From the start, one roll leads to B or back to A. Where can it lead from B?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Write both equations, and put the one for B into the one for A.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 04, exercise 6, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;A new game, in which you can slip back. Roll one die with 10 sides until you get two sixes &lt;strong&gt;in a row&lt;/strong&gt;. What is the expected number of rolls?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>110</text><tolerance>0.0000000011</tolerance><feedback format="html"><text>&lt;p&gt;The one-step method still works when a miss sends you back to the start.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>100</text><tolerance>0.000000001</tolerance><feedback format="html"><text>&lt;p&gt;1/p works for separate tries, but neighbouring pairs of rolls overlap. If you used equations, check that you gave the wait from the very start.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>20</text><tolerance>0.0000000002</tolerance><feedback format="html"><text>&lt;p&gt;That is the wait for any two sixes. Here a miss loses the six that you had.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>200</text><tolerance>0.000000002</tolerance><feedback format="html"><text>&lt;p&gt;You rolled in separate twos, but any roll can be the first of the two sixes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;From the start, A = 1 + (1/10) B + (9/10) A, so A = 10 + B. After a six, B = 1 + (9/10) A. Put that into the first: A = 10 + 1 + (9/10) A. So (1/10) A = 11.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 110&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Use two unknowns: A for the wait from the start, and B for the wait just after a six.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;From the start, one roll leads to B or back to A. Where can it lead from B?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Write both equations, and put the one for B into the one for A.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 04, exercise 6, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;A new game, in which you can slip back. Roll one die with 12 sides until you get two sixes &lt;strong&gt;in a row&lt;/strong&gt;. What is the expected number of rolls?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>156</text><tolerance>0.00000000156</tolerance><feedback format="html"><text>&lt;p&gt;The one-step method still works when a miss sends you back to the start.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>144</text><tolerance>0.00000000144</tolerance><feedback format="html"><text>&lt;p&gt;1/p works for separate tries, but neighbouring pairs of rolls overlap. If you used equations, check that you gave the wait from the very start.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>24</text><tolerance>0.00000000024</tolerance><feedback format="html"><text>&lt;p&gt;That is the wait for any two sixes. Here a miss loses the six that you had.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>288</text><tolerance>0.00000000288</tolerance><feedback format="html"><text>&lt;p&gt;You rolled in separate twos, but any roll can be the first of the two sixes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;From the start, A = 1 + (1/12) B + (11/12) A, so A = 12 + B. After a six, B = 1 + (11/12) A. Put that into the first: A = 12 + 1 + (11/12) A. So (1/12) A = 13.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 156&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Use two unknowns: A for the wait from the start, and B for the wait just after a six.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;From the start, one roll leads to B or back to A. Where can it lead from B?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Write both equations, and put the one for B into the one for A.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/04 Expected rolls/A harder question</text></category></question>
<question type="numerical">
<name><text>Lesson 04, a harder question, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll one die with 4 sides until you have seen every face. What is the expected number of rolls?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>8.33333333333</text><tolerance>0.00333333341333</tolerance><feedback format="html"><text>&lt;p&gt;The wait is a chain of simple waits, each with a smaller chance than the last.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>4</text><tolerance>0.00000000004</tolerance><feedback format="html"><text>&lt;p&gt;That is the wait for just one named face. It is also the &lt;em&gt;shortest&lt;/em&gt; possible wait for them all, with no face repeated.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>16</text><tolerance>0.00000000016</tolerance><feedback format="html"><text>&lt;p&gt;You waited for each face in turn. Any face that you have not yet seen will do.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>7.33333333333</text><tolerance>0.00333333340333</tolerance><feedback format="html"><text>&lt;p&gt;You began with one face already seen. The first roll counts too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>2.5</text><tolerance>0.000000000025</tolerance><feedback format="html"><text>&lt;p&gt;You added the chances of a new face. Each stage&#39;s wait is one &lt;em&gt;over&lt;/em&gt; its chance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;With \(k\) faces seen, a roll is new with chance \((4 - k)/4\), and the wait for that is one over the chance. So \(E_k = 4/(4 - k) + E_{k+1}\). Add the stages: \(4/4 + 4/3 + 4/2 + 4/1\).&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 25/3 (8.3333)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Let \(E_k\) be the wait that is left when you have seen \(k\) different faces. Start with just one face to go.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;With \(k\) faces seen, what is the chance that a roll shows a new one? So how long do you wait for it?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 04, a harder question, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll one die with 5 sides until you have seen every face. What is the expected number of rolls?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>11.4166666667</text><tolerance>0.0166666668142</tolerance><feedback format="html"><text>&lt;p&gt;The wait is a chain of simple waits, each with a smaller chance than the last.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>5</text><tolerance>0.00000000005</tolerance><feedback format="html"><text>&lt;p&gt;That is the wait for just one named face. It is also the &lt;em&gt;shortest&lt;/em&gt; possible wait for them all, with no face repeated.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>25</text><tolerance>0.00000000025</tolerance><feedback format="html"><text>&lt;p&gt;You waited for each face in turn. Any face that you have not yet seen will do.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>10.4166666667</text><tolerance>0.0166666668042</tolerance><feedback format="html"><text>&lt;p&gt;You began with one face already seen. The first roll counts too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>3</text><tolerance>0.00000000003</tolerance><feedback format="html"><text>&lt;p&gt;You added the chances of a new face. Each stage&#39;s wait is one &lt;em&gt;over&lt;/em&gt; its chance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;With \(k\) faces seen, a roll is new with chance \((5 - k)/5\), and the wait for that is one over the chance. So \(E_k = 5/(5 - k) + E_{k+1}\). Add the stages: \(5/5 + 5/4 + 5/3 + 5/2 + 5/1\).&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 137/12 (11.417)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Let \(E_k\) be the wait that is left when you have seen \(k\) different faces. Start with just one face to go.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;With \(k\) faces seen, what is the chance that a roll shows a new one? So how long do you wait for it?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 04, a harder question, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll one die with 8 sides until you have seen every face. What is the expected number of rolls?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>21.7428571429</text><tolerance>0.0428571431174</tolerance><feedback format="html"><text>&lt;p&gt;The wait is a chain of simple waits, each with a smaller chance than the last.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>8</text><tolerance>0.00000000008</tolerance><feedback format="html"><text>&lt;p&gt;That is the wait for just one named face. It is also the &lt;em&gt;shortest&lt;/em&gt; possible wait for them all, with no face repeated.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>64</text><tolerance>0.00000000064</tolerance><feedback format="html"><text>&lt;p&gt;You waited for each face in turn. Any face that you have not yet seen will do.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>20.7428571429</text><tolerance>0.0428571431074</tolerance><feedback format="html"><text>&lt;p&gt;You began with one face already seen. The first roll counts too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>4.5</text><tolerance>0.000000000045</tolerance><feedback format="html"><text>&lt;p&gt;You added the chances of a new face. Each stage&#39;s wait is one &lt;em&gt;over&lt;/em&gt; its chance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;With \(k\) faces seen, a roll is new with chance \((8 - k)/8\), and the wait for that is one over the chance. So \(E_k = 8/(8 - k) + E_{k+1}\). Add the stages: \(8/8 + 8/7 + 8/6 + 8/5 + 8/4 + 8/3 + 8/2 + 8/1\).&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 761/35 (21.743)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Let \(E_k\) be the wait that is left when you have seen \(k\) different faces. Start with just one face to go.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;With \(k\) faces seen, what is the chance that a roll shows a new one? So how long do you wait for it?&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/05 Simulation/Exercise 1</text></category></question>
<question type="numerical">
<name><text>Lesson 05, exercise 1, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;A friend simulates 2,500 turns and gets 123 Yahtzees. What is your friend&#39;s estimate of the chance of a Yahtzee?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.0492</text><tolerance>0.000000000000492</tolerance><feedback format="html"><text>&lt;p&gt;An estimate is the share of trials that succeed. Another run would give another.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0460286425257</text><tolerance>0.0000286425261603</tolerance><feedback format="html"><text>&lt;p&gt;That is the exact chance, which the simulation knows nothing about.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.051745898191</text><tolerance>0.0000458981915175</tolerance><feedback format="html"><text>&lt;p&gt;You divided by the failures. Divide by all the trials.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0164</text><tolerance>0.000000000000164</tolerance><feedback format="html"><text>&lt;p&gt;You divided by the rolls. One trial is a whole turn.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>4.92</text><tolerance>0.0000000000492</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;123 of the 2,500 trials succeeded.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 123/2500 (4.92%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Use only what the simulation found: successes out of trials.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 05, exercise 1, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;A friend simulates 2,500 turns and gets 109 Yahtzees. What is your friend&#39;s estimate of the chance of a Yahtzee?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.0436</text><tolerance>0.000000000000436</tolerance><feedback format="html"><text>&lt;p&gt;An estimate is the share of trials that succeed. Another run would give another.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0460286425257</text><tolerance>0.0000286425261603</tolerance><feedback format="html"><text>&lt;p&gt;That is the exact chance, which the simulation knows nothing about.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0455876202426</text><tolerance>0.0000123797578559</tolerance><feedback format="html"><text>&lt;p&gt;You divided by the failures. Divide by all the trials.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0145333333333</text><tolerance>0.0000333333334453</tolerance><feedback format="html"><text>&lt;p&gt;You divided by the rolls. One trial is a whole turn.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>4.36</text><tolerance>0.0000000000436</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;109 of the 2,500 trials succeeded.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 109/2500 (4.36%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Use only what the simulation found: successes out of trials.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 05, exercise 1, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;A friend simulates 2,500 turns and gets 113 Yahtzees. What is your friend&#39;s estimate of the chance of a Yahtzee?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.0452</text><tolerance>0.000000000000452</tolerance><feedback format="html"><text>&lt;p&gt;An estimate is the share of trials that succeed. Another run would give another.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0460286425257</text><tolerance>0.0000286425261603</tolerance><feedback format="html"><text>&lt;p&gt;That is the exact chance, which the simulation knows nothing about.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0473397570172</text><tolerance>0.0000397570176734</tolerance><feedback format="html"><text>&lt;p&gt;You divided by the failures. Divide by all the trials.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0150666666667</text><tolerance>0.0000333333334507</tolerance><feedback format="html"><text>&lt;p&gt;You divided by the rolls. One trial is a whole turn.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>4.52</text><tolerance>0.0000000000452</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;113 of the 2,500 trials succeeded.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 113/2500 (4.52%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Use only what the simulation found: successes out of trials.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/05 Simulation/Exercise 3</text></category></question>
<question type="numerical">
<name><text>Lesson 05, exercise 3, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;An event has a chance of 25%. You estimate it from 4,000 trials. What is the standard error of your estimate?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.00684653196881</text><tolerance>0.00000346803125847</tolerance><feedback format="html"><text>&lt;p&gt;About 95 runs in 100 will land within twice this of the true chance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.000046875</text><tolerance>0.0000000250000004688</tolerance><feedback format="html"><text>&lt;p&gt;You stopped before the square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.000108253175473</text><tolerance>0.000000253175474083</tolerance><feedback format="html"><text>&lt;p&gt;The number of trials belongs under the square root too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.00790569415042</text><tolerance>0.00000430584965906</tolerance><feedback format="html"><text>&lt;p&gt;You left out the chance of failing, 1 − p.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0136930639376</text><tolerance>0.00000693606253693</tolerance><feedback format="html"><text>&lt;p&gt;That is the reach of an error bar, which is two standard errors.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>27.3861278753</text><tolerance>0.0138721249739</tolerance><feedback format="html"><text>&lt;p&gt;That is how much the &lt;em&gt;count&lt;/em&gt; varies. The estimate is the count divided by the trials.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.00331323130014</text><tolerance>0.00000323130017313</tolerance><feedback format="html"><text>&lt;p&gt;You used the chance of a Yahtzee for p. This event has its own chance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Take the square root of 0.25 × 0.75 ÷ 4,000.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 0.68465%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The formula needs p, the chance of &lt;em&gt;this&lt;/em&gt; event, written as a decimal.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;The whole of p × (1 − p) ÷ n goes under the square root.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 05, exercise 3, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;An event has a chance of 45%. You estimate it from 500 trials. What is the standard error of your estimate?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.0222485954613</text><tolerance>0.0000485954615225</tolerance><feedback format="html"><text>&lt;p&gt;About 95 runs in 100 will land within twice this of the true chance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.000495</text><tolerance>0.00000000000000495</tolerance><feedback format="html"><text>&lt;p&gt;You stopped before the square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.000994987437107</text><tolerance>0.0000000125629029499</tolerance><feedback format="html"><text>&lt;p&gt;The number of trials belongs under the square root too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.03</text><tolerance>0.0000000000003</tolerance><feedback format="html"><text>&lt;p&gt;You left out the chance of failing, 1 − p.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0444971909226</text><tolerance>0.00000280907784497</tolerance><feedback format="html"><text>&lt;p&gt;That is the reach of an error bar, which is two standard errors.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>11.1242977306</text><tolerance>0.0242977307112</tolerance><feedback format="html"><text>&lt;p&gt;That is how much the &lt;em&gt;count&lt;/em&gt; varies. The estimate is the count divided by the trials.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.00937123327988</text><tolerance>0.00000123327997371</tolerance><feedback format="html"><text>&lt;p&gt;You used the chance of a Yahtzee for p. This event has its own chance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>2.22485954613</text><tolerance>0.00485954615225</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Take the square root of 0.45 × 0.55 ÷ 500.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 2.2249%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The formula needs p, the chance of &lt;em&gt;this&lt;/em&gt; event, written as a decimal.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;The whole of p × (1 − p) ÷ n goes under the square root.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 05, exercise 3, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;An event has a chance of 20%. You estimate it from 2,000 trials. What is the standard error of your estimate?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.00894427191</text><tolerance>0.00000427191008944</tolerance><feedback format="html"><text>&lt;p&gt;About 95 runs in 100 will land within twice this of the true chance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.00008</text><tolerance>0.0000000000000008</tolerance><feedback format="html"><text>&lt;p&gt;You stopped before the square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0002</text><tolerance>0.000000000000002</tolerance><feedback format="html"><text>&lt;p&gt;The number of trials belongs under the square root too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.01</text><tolerance>0.0000000000001</tolerance><feedback format="html"><text>&lt;p&gt;You left out the chance of failing, 1 − p.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.01788854382</text><tolerance>0.0000114561801789</tolerance><feedback format="html"><text>&lt;p&gt;That is the reach of an error bar, which is two standard errors.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>17.88854382</text><tolerance>0.0114561801789</tolerance><feedback format="html"><text>&lt;p&gt;That is how much the &lt;em&gt;count&lt;/em&gt; varies. The estimate is the count divided by the trials.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.00468561663994</text><tolerance>0.00000438336010686</tolerance><feedback format="html"><text>&lt;p&gt;You used the chance of a Yahtzee for p. This event has its own chance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Take the square root of 0.2 × 0.8 ÷ 2,000.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 0.89443%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The formula needs p, the chance of &lt;em&gt;this&lt;/em&gt; event, written as a decimal.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;The whole of p × (1 − p) ÷ n goes under the square root.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/05 Simulation/Exercise 4</text></category></question>
<question type="multichoice">
<name><text>Lesson 05, exercise 4, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;A friend compares 40 simulated shares with their exact chances. The error bars reach two standard errors each way, and 2 of them narrowly miss. What should you conclude?&lt;/p&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="0" format="html"><text>&lt;p&gt;The simulation or the exact working has a bug.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Even a perfect simulation misses now and then.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;More trials would make every bar cross the line.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;More trials shrink the gaps that luck makes, but they shrink the bars just as fast.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The simulation is now proved to be free of bugs.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;A bug smaller than the bars would not show.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100" format="html"><text>&lt;p&gt;Nothing is amiss: about 2 misses are to be expected.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;About one bar in twenty misses by luck, however many trials you run.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Each bar misses about 5% of the time, so 40 bars should give about 2 narrow misses. That is no sign of a bug, and no proof that there is none.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; (d) Nothing is amiss: about 2 misses are to be expected.&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;How often does one honest error bar miss? How many bars are there?&lt;/p&gt;</text></hint>
</question>
<question type="multichoice">
<name><text>Lesson 05, exercise 4, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;A friend compares 200 simulated shares with their exact chances. The error bars reach two standard errors each way, and 10 of them narrowly miss. What should you conclude?&lt;/p&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="0" format="html"><text>&lt;p&gt;The simulation or the exact working has a bug.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Even a perfect simulation misses now and then.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;More trials would make every bar cross the line.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;More trials shrink the gaps that luck makes, but they shrink the bars just as fast.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The simulation is now proved to be free of bugs.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;A bug smaller than the bars would not show.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100" format="html"><text>&lt;p&gt;Nothing is amiss: about 10 misses are to be expected.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;About one bar in twenty misses by luck, however many trials you run.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Each bar misses about 5% of the time, so 200 bars should give about 10 narrow misses. That is no sign of a bug, and no proof that there is none.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; (d) Nothing is amiss: about 10 misses are to be expected.&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;How often does one honest error bar miss? How many bars are there?&lt;/p&gt;</text></hint>
</question>
<question type="multichoice">
<name><text>Lesson 05, exercise 4, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;A friend compares 80 simulated shares with their exact chances. The error bars reach two standard errors each way, and 4 of them narrowly miss. What should you conclude?&lt;/p&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="0" format="html"><text>&lt;p&gt;The simulation or the exact working has a bug.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Even a perfect simulation misses now and then.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;More trials would make every bar cross the line.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;More trials shrink the gaps that luck makes, but they shrink the bars just as fast.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The simulation is now proved to be free of bugs.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;A bug smaller than the bars would not show.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100" format="html"><text>&lt;p&gt;Nothing is amiss: about 4 misses are to be expected.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;About one bar in twenty misses by luck, however many trials you run.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Each bar misses about 5% of the time, so 80 bars should give about 4 narrow misses. That is no sign of a bug, and no proof that there is none.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; (d) Nothing is amiss: about 4 misses are to be expected.&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;How often does one honest error bar miss? How many bars are there?&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/05 Simulation/Exercise 6</text></category></question>
<question type="numerical">
<name><text>Lesson 05, exercise 6, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;In another game the true chance is 30%, and a bug lowers it to 29.5%. With how many trials is that gap exactly 4 standard errors? Use the true chance in the standard error.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 6 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>134400</text><tolerance>0.000001344</tolerance><feedback format="html"><text>&lt;p&gt;The gap is squared, so a bug half the size takes four times the trials to see.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>8400</text><tolerance>0.000000084</tolerance><feedback format="html"><text>&lt;p&gt;With that many trials the gap is only one standard error.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>33600</text><tolerance>0.000000336</tolerance><feedback format="html"><text>&lt;p&gt;When you square both sides, the number of standard errors is squared too. Or: With that many trials the gap is two standard errors.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>672</text><tolerance>0.00000000672</tolerance><feedback format="html"><text>&lt;p&gt;When you square both sides, the gap is squared too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>192000</text><tolerance>0.00000192</tolerance><feedback format="html"><text>&lt;p&gt;You left out the chance of failing, 1 − p.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>366.606055596</text><tolerance>0.0000555996660606</tolerance><feedback format="html"><text>&lt;p&gt;That is the square root of the number of trials. One step is left.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;We need 4 × √(p(1 − p)/n) = 0.005. Squaring and solving gives n = 4² × 0.3 × 0.7 ÷ 0.005².&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 134,400&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Write the gap as a decimal. How small must one standard error be?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Set the formula for the standard error equal to that, square both sides, and solve for n.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 05, exercise 6, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;In another game the true chance is 10%, and a bug lowers it to 9.0%. With how many trials is that gap exactly 4 standard errors? Use the true chance in the standard error.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 5 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>14400</text><tolerance>0.000000144</tolerance><feedback format="html"><text>&lt;p&gt;The gap is squared, so a bug half the size takes four times the trials to see.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>900</text><tolerance>0.000000009</tolerance><feedback format="html"><text>&lt;p&gt;With that many trials the gap is only one standard error.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>3600</text><tolerance>0.000000036</tolerance><feedback format="html"><text>&lt;p&gt;When you square both sides, the number of standard errors is squared too. Or: With that many trials the gap is two standard errors.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>144</text><tolerance>0.00000000144</tolerance><feedback format="html"><text>&lt;p&gt;When you square both sides, the gap is squared too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>16000</text><tolerance>0.00000016</tolerance><feedback format="html"><text>&lt;p&gt;You left out the chance of failing, 1 − p.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>120</text><tolerance>0.0000000012</tolerance><feedback format="html"><text>&lt;p&gt;That is the square root of the number of trials. One step is left.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;We need 4 × √(p(1 − p)/n) = 0.01. Squaring and solving gives n = 4² × 0.1 × 0.9 ÷ 0.01².&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 14,400&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Write the gap as a decimal. How small must one standard error be?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Set the formula for the standard error equal to that, square both sides, and solve for n.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 05, exercise 6, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;In another game the true chance is 10%, and a bug lowers it to 9.8%. With how many trials is that gap exactly 3 standard errors? Use the true chance in the standard error.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 6 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>202500</text><tolerance>0.000002025</tolerance><feedback format="html"><text>&lt;p&gt;The gap is squared, so a bug half the size takes four times the trials to see.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>22500</text><tolerance>0.000000225</tolerance><feedback format="html"><text>&lt;p&gt;With that many trials the gap is only one standard error.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>67500</text><tolerance>0.000000675</tolerance><feedback format="html"><text>&lt;p&gt;When you square both sides, the number of standard errors is squared too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>405</text><tolerance>0.00000000405</tolerance><feedback format="html"><text>&lt;p&gt;When you square both sides, the gap is squared too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>225000</text><tolerance>0.00000225</tolerance><feedback format="html"><text>&lt;p&gt;You left out the chance of failing, 1 − p.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>90000</text><tolerance>0.0000009</tolerance><feedback format="html"><text>&lt;p&gt;With that many trials the gap is two standard errors.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>450</text><tolerance>0.0000000045</tolerance><feedback format="html"><text>&lt;p&gt;That is the square root of the number of trials. One step is left.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;We need 3 × √(p(1 − p)/n) = 0.002. Squaring and solving gives n = 3² × 0.1 × 0.9 ÷ 0.002².&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 202,500&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Write the gap as a decimal. How small must one standard error be?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Set the formula for the standard error equal to that, square both sides, and solve for n.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/05 Simulation/A harder question</text></category></question>
<question type="numerical">
<name><text>Lesson 05, a harder question, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;An event in another game is rare: take its chance to be 1 in 500. How many trials would make the standard error 1% &lt;em&gt;of the chance itself&lt;/em&gt;?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 7 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>4990000</text><tolerance>0.0000499</tolerance><feedback format="html"><text>&lt;p&gt;What counts is the number of &lt;em&gt;successes&lt;/em&gt;. An event that is ten times as rare needs about ten times the trials to be measured as well, so rare events are hard to simulate.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>19.96</text><tolerance>0.0000000001996</tolerance><feedback format="html"><text>&lt;p&gt;That makes the standard error 0.01, which is more than the chance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>49900</text><tolerance>0.000000499</tolerance><feedback format="html"><text>&lt;p&gt;When you square both sides, the 0.01 is squared too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>9980</text><tolerance>0.0000000998</tolerance><feedback format="html"><text>&lt;p&gt;That is how many &lt;em&gt;successes&lt;/em&gt; you need. How many trials does each one take?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Squaring √(p(1 − p)/n) = 0.01 × p and solving gives n = (1 − p) ÷ (0.01² × p), with p = 1/500.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 4,990,000&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The standard error must be 0.01 × p, and not 0.01.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Put that into the formula, square both sides, and solve for n. One p cancels.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 05, a harder question, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;An event in another game is rare: take its chance to be 1 in 500. How many trials would make the standard error 10% &lt;em&gt;of the chance itself&lt;/em&gt;?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 5 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>49900</text><tolerance>0.000000499</tolerance><feedback format="html"><text>&lt;p&gt;What counts is the number of &lt;em&gt;successes&lt;/em&gt;. An event that is ten times as rare needs about ten times the trials to be measured as well, so rare events are hard to simulate.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.1996</text><tolerance>0.000000000001996</tolerance><feedback format="html"><text>&lt;p&gt;That makes the standard error 0.1, which is more than the chance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>4990</text><tolerance>0.0000000499</tolerance><feedback format="html"><text>&lt;p&gt;When you square both sides, the 0.1 is squared too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>99.8</text><tolerance>0.000000000998</tolerance><feedback format="html"><text>&lt;p&gt;That is how many &lt;em&gt;successes&lt;/em&gt; you need. How many trials does each one take?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Squaring √(p(1 − p)/n) = 0.1 × p and solving gives n = (1 − p) ÷ (0.1² × p), with p = 1/500.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 49,900&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The standard error must be 0.1 × p, and not 0.1.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Put that into the formula, square both sides, and solve for n. One p cancels.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 05, a harder question, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;An event in another game is rare: take its chance to be 1 in 200. How many trials would make the standard error 1% &lt;em&gt;of the chance itself&lt;/em&gt;?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 7 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>1990000</text><tolerance>0.0000199</tolerance><feedback format="html"><text>&lt;p&gt;What counts is the number of &lt;em&gt;successes&lt;/em&gt;. An event that is ten times as rare needs about ten times the trials to be measured as well, so rare events are hard to simulate.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>49.75</text><tolerance>0.0000000004975</tolerance><feedback format="html"><text>&lt;p&gt;That makes the standard error 0.01, which is more than the chance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>19900</text><tolerance>0.000000199</tolerance><feedback format="html"><text>&lt;p&gt;When you square both sides, the 0.01 is squared too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>9950</text><tolerance>0.0000000995</tolerance><feedback format="html"><text>&lt;p&gt;That is how many &lt;em&gt;successes&lt;/em&gt; you need. How many trials does each one take?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Squaring √(p(1 − p)/n) = 0.01 × p and solving gives n = (1 − p) ÷ (0.01² × p), with p = 1/200.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 1,990,000&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The standard error must be 0.01 × p, and not 0.01.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Put that into the formula, square both sides, and solve for n. One p cancels.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/06 Other dice/Exercise 1</text></category></question>
<question type="numerical">
<name><text>Lesson 06, exercise 1, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;You have 200 dice with 10 sides each. You roll them all, keep every 1 and roll the rest again. On average, how many dice are still &lt;strong&gt;not&lt;/strong&gt; showing a 1 after 3 rolls in all?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>145.8</text><tolerance>0.200000001458</tolerance><feedback format="html"><text>&lt;p&gt;Each roll leaves the same &lt;em&gt;share&lt;/em&gt; of the stragglers, however many there are.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>140</text><tolerance>0.0000000014</tolerance><feedback format="html"><text>&lt;p&gt;You took away the same number on every roll. Later rolls throw fewer dice, so they bring fewer hits.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>54.2</text><tolerance>0.000000000542</tolerance><feedback format="html"><text>&lt;p&gt;That is how many dice you have kept. The question asks for the others.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.2</text><tolerance>0.000000000002</tolerance><feedback format="html"><text>&lt;p&gt;You multiplied by the chance of a hit. A straggler is a die that keeps missing.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>162</text><tolerance>0.00000000162</tolerance><feedback format="html"><text>&lt;p&gt;You stopped one roll early. The first roll thins the dice too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>131.22</text><tolerance>0.220000001312</tolerance><feedback format="html"><text>&lt;p&gt;You made one roll too many. The first roll is one of those counted.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>115.740740741</text><tolerance>0.259259260157</tolerance><feedback format="html"><text>&lt;p&gt;You used the chance that a six-sided die misses. Look at the sides again.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.729</text><tolerance>0.00000000000729</tolerance><feedback format="html"><text>&lt;p&gt;That is the share of the dice. How many dice is it?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Each roll leaves 9/10 of the stragglers. Multiply by that 3 times.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 145.8&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;What share of the dice miss on the first roll?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;The second roll throws only those dice, and the same share of &lt;em&gt;them&lt;/em&gt; miss.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 06, exercise 1, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;You have 80 dice with 4 sides each. You roll them all, keep every 1 and roll the rest again. On average, how many dice are still &lt;strong&gt;not&lt;/strong&gt; showing a 1 after 2 rolls in all?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>45</text><tolerance>0.00000000045</tolerance><feedback format="html"><text>&lt;p&gt;Each roll leaves the same &lt;em&gt;share&lt;/em&gt; of the stragglers, however many there are.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>40</text><tolerance>0.0000000004</tolerance><feedback format="html"><text>&lt;p&gt;You took away the same number on every roll. Later rolls throw fewer dice, so they bring fewer hits.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>35</text><tolerance>0.00000000035</tolerance><feedback format="html"><text>&lt;p&gt;That is how many dice you have kept. The question asks for the others.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>5</text><tolerance>0.00000000005</tolerance><feedback format="html"><text>&lt;p&gt;You multiplied by the chance of a hit. A straggler is a die that keeps missing.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>60</text><tolerance>0.0000000006</tolerance><feedback format="html"><text>&lt;p&gt;You stopped one roll early. The first roll thins the dice too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>33.75</text><tolerance>0.0500000003375</tolerance><feedback format="html"><text>&lt;p&gt;You made one roll too many. The first roll is one of those counted.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>55.5555555556</text><tolerance>0.0444444449556</tolerance><feedback format="html"><text>&lt;p&gt;You used the chance that a six-sided die misses. Look at the sides again.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.5625</text><tolerance>0.000500000005625</tolerance><feedback format="html"><text>&lt;p&gt;That is the share of the dice. How many dice is it?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Each roll leaves 3/4 of the stragglers. Multiply by that 2 times.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 45&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;What share of the dice miss on the first roll?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;The second roll throws only those dice, and the same share of &lt;em&gt;them&lt;/em&gt; miss.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 06, exercise 1, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;You have 200 dice with 4 sides each. You roll them all, keep every 1 and roll the rest again. On average, how many dice are still &lt;strong&gt;not&lt;/strong&gt; showing a 1 after 3 rolls in all?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 4 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>84.375</text><tolerance>0.00500000084375</tolerance><feedback format="html"><text>&lt;p&gt;Each roll leaves the same &lt;em&gt;share&lt;/em&gt; of the stragglers, however many there are.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>50</text><tolerance>0.0000000005</tolerance><feedback format="html"><text>&lt;p&gt;You took away the same number on every roll. Later rolls throw fewer dice, so they bring fewer hits.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>115.625</text><tolerance>0.0250000011563</tolerance><feedback format="html"><text>&lt;p&gt;That is how many dice you have kept. The question asks for the others.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>3.125</text><tolerance>0.00000000003125</tolerance><feedback format="html"><text>&lt;p&gt;You multiplied by the chance of a hit. A straggler is a die that keeps missing.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>112.5</text><tolerance>0.000000001125</tolerance><feedback format="html"><text>&lt;p&gt;You stopped one roll early. The first roll thins the dice too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>63.28125</text><tolerance>0.00125000063281</tolerance><feedback format="html"><text>&lt;p&gt;You made one roll too many. The first roll is one of those counted.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>115.740740741</text><tolerance>0.0407407421574</tolerance><feedback format="html"><text>&lt;p&gt;You used the chance that a six-sided die misses. Look at the sides again.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.421875</text><tolerance>0.0000250000042188</tolerance><feedback format="html"><text>&lt;p&gt;That is the share of the dice. How many dice is it?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Each roll leaves 3/4 of the stragglers. Multiply by that 3 times.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 84.375&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;What share of the dice miss on the first roll?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;The second roll throws only those dice, and the same share of &lt;em&gt;them&lt;/em&gt; miss.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/06 Other dice/Exercise 2</text></category></question>
<question type="numerical">
<name><text>Lesson 06, exercise 2, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll 3 ordinary dice, keep every six and roll the rest again. What is the chance that they all show a six within 10 rolls?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.589522691011</text><tolerance>0.000477308994895</tolerance><feedback format="html"><text>&lt;p&gt;With the face named in advance, each die plays its own independent game.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.83849441711</text><tolerance>0.000494417118385</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance for one die. All of them must finish in time.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.16150558289</text><tolerance>0.000494417111615</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance that one die is &lt;em&gt;not&lt;/em&gt; finished. It is a good first step.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.000176147470769</text><tolerance>0.000000147470770761</tolerance><feedback format="html"><text>&lt;p&gt;You swapped the dice and the rolls. Start with one die and all of its rolls.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0453436016683</text><tolerance>0.0000436016687534</tolerance><feedback format="html"><text>&lt;p&gt;You asked for all the sixes in the same roll. Each six is kept once it comes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.51548325133</text><tolerance>0.000483251335155</tolerance><feedback format="html"><text>&lt;p&gt;You added the dice&#39;s chances of straggling, but several can straggle at once.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.00462962962963</text><tolerance>0.000000370370416296</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance in a single roll. Each die gets many tries.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>58.9522691011</text><tolerance>0.0477308994895</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;One die misses every time with chance \((5/6)^{10}\), so it is finished with 1 minus that. The dice are independent, so raise this to the power 3.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 58.952%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Follow just one die. What is the chance that it misses 10 times running?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Find the chance that one die is finished in time. Every die must manage that.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 06, exercise 2, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll 8 ordinary dice, keep every six and roll the rest again. What is the chance that they all show a six within 15 rolls?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.584580233672</text><tolerance>0.000419766333846</tolerance><feedback format="html"><text>&lt;p&gt;With the face named in advance, each die plays its own independent game.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.935094528481</text><tolerance>0.0000945284903509</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance for one die. All of them must finish in time.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0649054715189</text><tolerance>0.00000547151954905</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance that one die is &lt;em&gt;not&lt;/em&gt; finished. It is a good first step.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0188624555529</text><tolerance>0.0000375444472886</tolerance><feedback format="html"><text>&lt;p&gt;You swapped the dice and the rolls. Start with one die and all of its rolls.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.00000893057549218</text><tolerance>0.000000000575492269306</tolerance><feedback format="html"><text>&lt;p&gt;You asked for all the sixes in the same roll. Each six is kept once it comes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.480756227849</text><tolerance>0.000243772155808</tolerance><feedback format="html"><text>&lt;p&gt;You added the dice&#39;s chances of straggling, but several can straggle at once.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.000000595374180765</text><tolerance>0.000000000374180770954</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance in a single roll. Each die gets many tries.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>58.4580233672</text><tolerance>0.0419766333846</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;One die misses every time with chance \((5/6)^{15}\), so it is finished with 1 minus that. The dice are independent, so raise this to the power 8.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 58.458%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Follow just one die. What is the chance that it misses 15 times running?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Find the chance that one die is finished in time. Every die must manage that.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 06, exercise 2, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll 20 ordinary dice, keep every six and roll the rest again. What is the chance that they all show a six within 15 rolls?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.261282496093</text><tolerance>0.000282496095613</tolerance><feedback format="html"><text>&lt;p&gt;With the face named in advance, each die plays its own independent game.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.935094528481</text><tolerance>0.0000945284903509</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance for one die. All of them must finish in time.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0649054715189</text><tolerance>0.00000547151954905</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance that one die is &lt;em&gt;not&lt;/em&gt; finished. It is a good first step.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.672701125152</text><tolerance>0.000298874854727</tolerance><feedback format="html"><text>&lt;p&gt;You swapped the dice and the rolls. Start with one die and all of its rolls.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0</text><tolerance>0.000000000001</tolerance><feedback format="html"><text>&lt;p&gt;You asked for all the sixes in the same roll. Each six is kept once it comes. Or: That is the chance in a single roll. Each die gets many tries.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>-0.298109430377</text><tolerance>0.000109430379981</tolerance><feedback format="html"><text>&lt;p&gt;You added the dice&#39;s chances of straggling, but several can straggle at once.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>26.1282496093</text><tolerance>0.0282496095613</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;One die misses every time with chance \((5/6)^{15}\), so it is finished with 1 minus that. The dice are independent, so raise this to the power 20.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 26.128%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Follow just one die. What is the chance that it misses 15 times running?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Find the chance that one die is finished in time. Every die must manage that.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/06 Other dice/Exercise 3</text></category></question>
<question type="numerical">
<name><text>Lesson 06, exercise 3, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;With 10 sides, it takes about 7 rolls to halve the stragglers (the dice that do not match yet), and 25 dice need about 36 rolls in all. Use those two figures to estimate the expected wait for 1,600 dice.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>78</text><tolerance>0.00000000078</tolerance><feedback format="html"><text>&lt;p&gt;Multiplying the dice only adds to the wait: one halving time for each doubling.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>2304</text><tolerance>4.00000002304</tolerance><feedback format="html"><text>&lt;p&gt;You made the wait grow in proportion to the dice. They are all rolled at once, so more dice also bring more hits.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>484</text><tolerance>0.00000000484</tolerance><feedback format="html"><text>&lt;p&gt;You allowed a halving for each &lt;em&gt;multiple&lt;/em&gt; of the dice. Count the &lt;em&gt;doublings&lt;/em&gt;: four times the dice is only two of them.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>42</text><tolerance>0.00000000042</tolerance><feedback format="html"><text>&lt;p&gt;Those are the extra rolls. The dice that are left must still be matched.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>43</text><tolerance>0.00000000043</tolerance><feedback format="html"><text>&lt;p&gt;That is the wait for twice the dice. You need to double more than once.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>71</text><tolerance>0.00000000071</tolerance><feedback format="html"><text>&lt;p&gt;Count the doublings again: write out the numbers of dice, and count the steps between them.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>85</text><tolerance>0.00000000085</tolerance><feedback format="html"><text>&lt;p&gt;You counted the numbers of dice in your list, and not the steps between them.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>60</text><tolerance>0.0000000006</tolerance><feedback format="html"><text>&lt;p&gt;Four rolls to a halving is for six-sided dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;It takes 6 halvings to get from 1,600 dice to 25, at 7 rolls each. Then those dice need their 36 rolls.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 78&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;How many times must you halve 1,600 to get down to 25?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Allow the rolls for each of those halvings, and then for the dice that are left.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 06, exercise 3, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;With 10 sides, it takes about 7 rolls to halve the stragglers (the dice that do not match yet), and 25 dice need about 36 rolls in all. Use those two figures to estimate the expected wait for 200 dice.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>57</text><tolerance>0.00000000057</tolerance><feedback format="html"><text>&lt;p&gt;Multiplying the dice only adds to the wait: one halving time for each doubling.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>288</text><tolerance>0.00000000288</tolerance><feedback format="html"><text>&lt;p&gt;You made the wait grow in proportion to the dice. They are all rolled at once, so more dice also bring more hits.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>92</text><tolerance>0.00000000092</tolerance><feedback format="html"><text>&lt;p&gt;You allowed a halving for each &lt;em&gt;multiple&lt;/em&gt; of the dice. Count the &lt;em&gt;doublings&lt;/em&gt;: four times the dice is only two of them.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>21</text><tolerance>0.00000000021</tolerance><feedback format="html"><text>&lt;p&gt;Those are the extra rolls. The dice that are left must still be matched.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>43</text><tolerance>0.00000000043</tolerance><feedback format="html"><text>&lt;p&gt;That is the wait for twice the dice. You need to double more than once.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>50</text><tolerance>0.0000000005</tolerance><feedback format="html"><text>&lt;p&gt;Count the doublings again: write out the numbers of dice, and count the steps between them.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>64</text><tolerance>0.00000000064</tolerance><feedback format="html"><text>&lt;p&gt;You counted the numbers of dice in your list, and not the steps between them.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>48</text><tolerance>0.00000000048</tolerance><feedback format="html"><text>&lt;p&gt;Four rolls to a halving is for six-sided dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;It takes 3 halvings to get from 200 dice to 25, at 7 rolls each. Then those dice need their 36 rolls.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 57&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;How many times must you halve 200 to get down to 25?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Allow the rolls for each of those halvings, and then for the dice that are left.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 06, exercise 3, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;With 9 sides, it takes about 6 rolls to halve the stragglers (the dice that do not match yet), and 25 dice need about 32 rolls in all. Use those two figures to estimate the expected wait for 800 dice.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>62</text><tolerance>0.00000000062</tolerance><feedback format="html"><text>&lt;p&gt;Multiplying the dice only adds to the wait: one halving time for each doubling.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1024</text><tolerance>4.00000001024</tolerance><feedback format="html"><text>&lt;p&gt;You made the wait grow in proportion to the dice. They are all rolled at once, so more dice also bring more hits.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>224</text><tolerance>0.00000000224</tolerance><feedback format="html"><text>&lt;p&gt;You allowed a halving for each &lt;em&gt;multiple&lt;/em&gt; of the dice. Count the &lt;em&gt;doublings&lt;/em&gt;: four times the dice is only two of them.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>30</text><tolerance>0.0000000003</tolerance><feedback format="html"><text>&lt;p&gt;Those are the extra rolls. The dice that are left must still be matched.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>38</text><tolerance>0.00000000038</tolerance><feedback format="html"><text>&lt;p&gt;That is the wait for twice the dice. You need to double more than once.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>56</text><tolerance>0.00000000056</tolerance><feedback format="html"><text>&lt;p&gt;Count the doublings again: write out the numbers of dice, and count the steps between them.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>68</text><tolerance>0.00000000068</tolerance><feedback format="html"><text>&lt;p&gt;You counted the numbers of dice in your list, and not the steps between them.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>52</text><tolerance>0.00000000052</tolerance><feedback format="html"><text>&lt;p&gt;Four rolls to a halving is for six-sided dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;It takes 5 halvings to get from 800 dice to 25, at 6 rolls each. Then those dice need their 32 rolls.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 62&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;How many times must you halve 800 to get down to 25?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Allow the rolls for each of those halvings, and then for the dice that are left.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/06 Other dice/Exercise 4</text></category></question>
<question type="numerical">
<name><text>Lesson 06, exercise 4, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;Suppose that a die with 4 sides is thrown 100 times, and its faces come up 31, 18, 28 and 23 times. Work out its &lt;strong&gt;misfit&lt;/strong&gt; by hand: the sum of the squared gaps from a fair die&#39;s expected count, divided by that expected count.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>3.92</text><tolerance>0.0000000000392</tolerance><feedback format="html"><text>&lt;p&gt;A fair die with 4 sides has a misfit of 3 on average. To judge this one, you would simulate fair dice with the same sides and throws.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0</text><tolerance>0.000000000001</tolerance><feedback format="html"><text>&lt;p&gt;The gaps above and below cancel. Square them first.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.72</text><tolerance>0.0000000000072</tolerance><feedback format="html"><text>&lt;p&gt;You dropped the gaps&#39; signs, but did not square them.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>98</text><tolerance>0.00000000098</tolerance><feedback format="html"><text>&lt;p&gt;That is the sum of the squares. One step is left.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.98</text><tolerance>0.0000000000098</tolerance><feedback format="html"><text>&lt;p&gt;You divided by all the throws. Use the expected count of &lt;em&gt;one&lt;/em&gt; face.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>24.5</text><tolerance>0.000000000245</tolerance><feedback format="html"><text>&lt;p&gt;That is the mean of the squares. Divide their sum by the expected count.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>4.37885415971</text><tolerance>0.00114584033379</tolerance><feedback format="html"><text>&lt;p&gt;You divided by the counts that were seen. Use the count that was expected.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>22.5466666667</text><tolerance>0.0466666669255</tolerance><feedback format="html"><text>&lt;p&gt;You shared the throws among six faces. Look at the sides again.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>9.8</text><tolerance>0.000000000098</tolerance><feedback format="html"><text>&lt;p&gt;Ten was the expected count in the lesson&#39;s example. What is it here?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Each face is expected 25 times. The gaps are 6, -7, 3, -2, and their squares add up to 98. Divide that by 25.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 3.92&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;How many times would you expect each face of a fair die to come up?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Take that from each count, and square each gap &lt;em&gt;before&lt;/em&gt; you add them.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 06, exercise 4, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;Suppose that a die with 4 sides is thrown 40 times, and its faces come up 16, 5, 12 and 7 times. Work out its &lt;strong&gt;misfit&lt;/strong&gt; by hand: the sum of the squared gaps from a fair die&#39;s expected count, divided by that expected count.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>7.4</text><tolerance>0.000000000074</tolerance><feedback format="html"><text>&lt;p&gt;A fair die with 4 sides has a misfit of 3 on average. To judge this one, you would simulate fair dice with the same sides and throws.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0</text><tolerance>0.000000000001</tolerance><feedback format="html"><text>&lt;p&gt;The gaps above and below cancel. Square them first.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1.6</text><tolerance>0.000000000016</tolerance><feedback format="html"><text>&lt;p&gt;You dropped the gaps&#39; signs, but did not square them.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>74</text><tolerance>0.00000000074</tolerance><feedback format="html"><text>&lt;p&gt;That is the sum of the squares. One step is left.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1.85</text><tolerance>0.0000000000185</tolerance><feedback format="html"><text>&lt;p&gt;You divided by all the throws. Use the expected count of &lt;em&gt;one&lt;/em&gt; face.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>18.5</text><tolerance>0.000000000185</tolerance><feedback format="html"><text>&lt;p&gt;That is the mean of the squares. Divide their sum by the expected count.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>8.86904761905</text><tolerance>0.00095238103869</tolerance><feedback format="html"><text>&lt;p&gt;You divided by the counts that were seen. Use the count that was expected.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>17.7666666667</text><tolerance>0.0333333334777</tolerance><feedback format="html"><text>&lt;p&gt;You shared the throws among six faces. Look at the sides again.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Each face is expected 10 times. The gaps are 6, -5, 2, -3, and their squares add up to 74. Divide that by 10.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 7.4&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;How many times would you expect each face of a fair die to come up?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Take that from each count, and square each gap &lt;em&gt;before&lt;/em&gt; you add them.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 06, exercise 4, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;Suppose that a die with 4 sides is thrown 200 times, and its faces come up 41, 62, 44 and 53 times. Work out its &lt;strong&gt;misfit&lt;/strong&gt; by hand: the sum of the squared gaps from a fair die&#39;s expected count, divided by that expected count.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>5.4</text><tolerance>0.000000000054</tolerance><feedback format="html"><text>&lt;p&gt;A fair die with 4 sides has a misfit of 3 on average. To judge this one, you would simulate fair dice with the same sides and throws.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0</text><tolerance>0.000000000001</tolerance><feedback format="html"><text>&lt;p&gt;The gaps above and below cancel. Square them first.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.6</text><tolerance>0.000000000006</tolerance><feedback format="html"><text>&lt;p&gt;You dropped the gaps&#39; signs, but did not square them.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>270</text><tolerance>0.0000000027</tolerance><feedback format="html"><text>&lt;p&gt;That is the sum of the squares. One step is left.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1.35</text><tolerance>0.0000000000135</tolerance><feedback format="html"><text>&lt;p&gt;You divided by all the throws. Use the expected count of &lt;em&gt;one&lt;/em&gt; face.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>67.5</text><tolerance>0.000000000675</tolerance><feedback format="html"><text>&lt;p&gt;That is the mean of the squares. Divide their sum by the expected count.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>5.2861835402</text><tolerance>0.00381645985286</tolerance><feedback format="html"><text>&lt;p&gt;You divided by the counts that were seen. Use the count that was expected.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>41.4333333333</text><tolerance>0.0333333337143</tolerance><feedback format="html"><text>&lt;p&gt;You shared the throws among six faces. Look at the sides again.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>27</text><tolerance>0.00000000027</tolerance><feedback format="html"><text>&lt;p&gt;Ten was the expected count in the lesson&#39;s example. What is it here?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Each face is expected 50 times. The gaps are -9, 12, -6, 3, and their squares add up to 270. Divide that by 50.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 5.4&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;How many times would you expect each face of a fair die to come up?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Take that from each count, and square each gap &lt;em&gt;before&lt;/em&gt; you add them.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/06 Other dice/Exercise 5</text></category></question>
<question type="multichoice">
<name><text>Lesson 06, exercise 5, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;You throw a die 120 times and work out its misfit. Then you simulate many fair dice, 120 throws each, and 20% of them have a misfit at least as large. What can you conclude?&lt;/p&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="0" format="html"><text>&lt;p&gt;There is a 20% chance that the die is fair.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;The 20% is how often &lt;em&gt;a fair die gives such counts&lt;/em&gt;. How often &lt;em&gt;such counts come from a fair die&lt;/em&gt; is another question, which the test does not answer.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100" format="html"><text>&lt;p&gt;These throws give no good evidence of bias, though the die may have some.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Fair dice often look like this. So do slightly biased ones, in 120 throws.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The die is biased, because most fair dice fit better.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;By that rule you would accuse 20% of all perfectly fair dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The die is fair.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;A slightly biased die would usually pass this test too. Passing is not proof.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Something that happens to 20 fair dice in 100 is no surprise, so it is no reason to accuse this one. But a short test misses most small biases, so it cannot clear the die either.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; (b) These throws give no good evidence of bias, though the die may have some.&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The 20% was worked out from fair dice alone. What does it say about them?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Could a fair die give these counts? Could 120 throws hide a very slight bias?&lt;/p&gt;</text></hint>
</question>
<question type="multichoice">
<name><text>Lesson 06, exercise 5, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;You throw a die 120 times and work out its misfit. Then you simulate many fair dice, 120 throws each, and 1% of them have a misfit at least as large. What can you conclude?&lt;/p&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="0" format="html"><text>&lt;p&gt;There is a 1% chance that the die is fair.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;The 1% is how often &lt;em&gt;a fair die gives such counts&lt;/em&gt;. How often &lt;em&gt;such counts come from a fair die&lt;/em&gt; is another question, which the test does not answer.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100" format="html"><text>&lt;p&gt;These throws give good evidence of bias, though they do not prove it.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Fair dice seldom look like this, but seldom is not never.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;These throws give no good evidence of bias, though the die may have some.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Only 1% of fair dice fit this badly. The smaller that share, the stronger the evidence.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The die is certainly biased.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Some of the simulated dice did as badly, 1% of them, and they were all fair.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;A p-value of 1% is below the usual 5%, so it counts against the die. But 1% of fair dice do as badly, so it is not proof.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; (b) These throws give good evidence of bias, though they do not prove it.&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The 1% was worked out from fair dice alone. What does it say about them?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Could a fair die give these counts? Could 120 throws hide a very slight bias?&lt;/p&gt;</text></hint>
</question>
<question type="multichoice">
<name><text>Lesson 06, exercise 5, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;You throw a die 150 times and work out its misfit. Then you simulate many fair dice, 150 throws each, and 40% of them have a misfit at least as large. What can you conclude?&lt;/p&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="100" format="html"><text>&lt;p&gt;These throws give no good evidence of bias, though the die may have some.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Fair dice often look like this. So do slightly biased ones, in 150 throws.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The die is biased, because most fair dice fit better.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;By that rule you would accuse 40% of all perfectly fair dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The die is fair.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;A slightly biased die would usually pass this test too. Passing is not proof.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;There is a 40% chance that the die is fair.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;The 40% is how often &lt;em&gt;a fair die gives such counts&lt;/em&gt;. How often &lt;em&gt;such counts come from a fair die&lt;/em&gt; is another question, which the test does not answer.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Something that happens to 40 fair dice in 100 is no surprise, so it is no reason to accuse this one. But a short test misses most small biases, so it cannot clear the die either.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; (a) These throws give no good evidence of bias, though the die may have some.&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The 40% was worked out from fair dice alone. What does it say about them?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Could a fair die give these counts? Could 150 throws hide a very slight bias?&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/06 Other dice/A harder question</text></category></question>
<question type="numerical">
<name><text>Lesson 06, a harder question, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;Labby was repeating an experiment of W. F. R. Weldon&#39;s. In 1894 Weldon reported 26,306 throws of twelve dice, and how many of the dice showed a five or a six each time.&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;such dice&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;0&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;2&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;3&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;4&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;5&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;6&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;7&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;8&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;9&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;10&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;11&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;12&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;throws&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;185&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1,149&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;3,265&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;5,475&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;6,114&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;5,194&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;3,067&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1,331&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;403&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;105&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;14&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;4&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;Find the share of all his dice that showed a five or a six. By how many standard errors is it above a third? (With n tries at a chance p, the standard error of the share is the square root of p × (1 − p) ÷ n.)&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>5.20280373741</text><tolerance>0.020655663842</tolerance><feedback format="html"><text>&lt;p&gt;Fair dice stay within two standard errors about 95 times in 100, and almost never stray this far. The bias is tiny, but the evidence for it is very strong.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.337698623888</text><tolerance>0.000301376115377</tolerance><feedback format="html"><text>&lt;p&gt;That is the share. Now measure its gap.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.00436529055475</text><tolerance>0.00000470944529365</tolerance><feedback format="html"><text>&lt;p&gt;That is the gap. How many standard errors is it?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1.50192006917</text><tolerance>0.00192006918502</tolerance><feedback format="html"><text>&lt;p&gt;Your standard error counts the throws. Each throw is twelve tries.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>5.56200107875</text><tolerance>0.00200107880562</tolerance><feedback format="html"><text>&lt;p&gt;You rounded the share first. The gap is so small that it needs every digit.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>6201</text><tolerance>1.00000006201</tolerance><feedback format="html"><text>&lt;p&gt;You left out the square root in the standard error.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;106,602 of the 315,672 dice is a share of 0.337699, which is 0.004365 above a third. For fair dice the standard error is 0.000839. Divide the gap by that.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 5.2028 or 5.186&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The 3,265 throws with 2 such dice hold 2 × 3,265 fives and sixes.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Each die of each throw is one try. Keep every digit of the share: the gap is small.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/07 Strategies and holds/Exercise 2</text></category></question>
<question type="numerical">
<name><text>Lesson 07, exercise 2, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;You may roll one die with 12 sides up to three times, and you score the face that you stop on. What is your mean score if you play as well as possible?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>8.83333333333</text><tolerance>0.00333333341833</tolerance><feedback format="html"><text>&lt;p&gt;Each roll&#39;s worth is the bar that the roll before it has to beat.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>6.5</text><tolerance>0.000000000065</tolerance><feedback format="html"><text>&lt;p&gt;That is the mean of one roll, with no second chance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>8</text><tolerance>0.00000000008</tolerance><feedback format="html"><text>&lt;p&gt;That is the worth of two rolls. Step back once more.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>8.75</text><tolerance>0.0000000000875</tolerance><feedback format="html"><text>&lt;p&gt;You stop on the same faces both times. With more rolls left, be fussier.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>9.47916666667</text><tolerance>0.000833333424792</tolerance><feedback format="html"><text>&lt;p&gt;That is the highest of three rolls. You cannot go back to a face that you left.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>7.37847222222</text><tolerance>0.00152777785378</tolerance><feedback format="html"><text>&lt;p&gt;You stop only on the top face. Some lower faces also beat rolling again.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>9.38888888889</text><tolerance>0.00111111120389</tolerance><feedback format="html"><text>&lt;p&gt;You stepped back too far. The first roll is one of the three.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>4.66666666667</text><tolerance>0.00333333337667</tolerance><feedback format="html"><text>&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;The last roll is worth 6.5. Replace every face below that by it and take the mean: two rolls are worth 8. Do the same with that figure to get the worth of three rolls.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 53/6 (8.8333)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Start at the end. What is the last roll worth on average?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;With two rolls to go, each face is worth itself or the last roll, whichever is more. Take the mean. Then step back once more.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 07, exercise 2, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;You may roll one die with 10 sides up to three times, and you score the face that you stop on. What is your mean score if you play as well as possible?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>7.45</text><tolerance>0.0000000000745</tolerance><feedback format="html"><text>&lt;p&gt;Each roll&#39;s worth is the bar that the roll before it has to beat.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>5.5</text><tolerance>0.000000000055</tolerance><feedback format="html"><text>&lt;p&gt;That is the mean of one roll, with no second chance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>6.75</text><tolerance>0.0000000000675</tolerance><feedback format="html"><text>&lt;p&gt;That is the worth of two rolls. Step back once more.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>7.375</text><tolerance>0.00500000007375</tolerance><feedback format="html"><text>&lt;p&gt;You stop on the same faces both times. With more rolls left, be fussier.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>7.975</text><tolerance>0.00500000007975</tolerance><feedback format="html"><text>&lt;p&gt;That is the highest of three rolls. You cannot go back to a face that you left.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>6.355</text><tolerance>0.00500000006355</tolerance><feedback format="html"><text>&lt;p&gt;You stop only on the top face. Some lower faces also beat rolling again.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>7.915</text><tolerance>0.00500000007915</tolerance><feedback format="html"><text>&lt;p&gt;You stepped back too far. The first roll is one of the three.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>4.66666666667</text><tolerance>0.00333333337667</tolerance><feedback format="html"><text>&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;The last roll is worth 5.5. Replace every face below that by it and take the mean: two rolls are worth 6.75. Do the same with that figure to get the worth of three rolls.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 7.45&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Start at the end. What is the last roll worth on average?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;With two rolls to go, each face is worth itself or the last roll, whichever is more. Take the mean. Then step back once more.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 07, exercise 2, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;You may roll one die with 20 sides up to three times, and you score the face that you stop on. What is your mean score if you play as well as possible?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>14.4</text><tolerance>0.000000000144</tolerance><feedback format="html"><text>&lt;p&gt;Each roll&#39;s worth is the bar that the roll before it has to beat.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>10.5</text><tolerance>0.000000000105</tolerance><feedback format="html"><text>&lt;p&gt;That is the mean of one roll, with no second chance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>13</text><tolerance>0.00000000013</tolerance><feedback format="html"><text>&lt;p&gt;That is the worth of two rolls. Step back once more.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>14.25</text><tolerance>0.0500000001425</tolerance><feedback format="html"><text>&lt;p&gt;You stop on the same faces both times. With more rolls left, be fussier.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>15.4875</text><tolerance>0.0125000001549</tolerance><feedback format="html"><text>&lt;p&gt;That is the highest of three rolls. You cannot go back to a face that you left.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>11.42625</text><tolerance>0.0262500001143</tolerance><feedback format="html"><text>&lt;p&gt;You stop only on the top face. Some lower faces also beat rolling again.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>15.33</text><tolerance>0.0300000001533</tolerance><feedback format="html"><text>&lt;p&gt;You stepped back too far. The first roll is one of the three.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>4.66666666667</text><tolerance>0.00333333337667</tolerance><feedback format="html"><text>&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;The last roll is worth 10.5. Replace every face below that by it and take the mean: two rolls are worth 13. Do the same with that figure to get the worth of three rolls.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 14.4&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Start at the end. What is the last roll worth on average?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;With two rolls to go, each face is worth itself or the last roll, whichever is more. Take the mean. Then step back once more.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/07 Strategies and holds/Exercise 3</text></category></question>
<question type="multichoice">
<name><text>Lesson 07, exercise 3, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;Your five dice have 14 sides each, and show 2 7 8 10 14. You want the highest sum on average, and have &lt;strong&gt;two&lt;/strong&gt; re-rolls left. Which dice do you hold?&lt;/p&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="100" format="html"><text>&lt;p&gt;10 14&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;In a sum each die plays alone, and stays only if it beats the rolls that it has left.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;14&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;You gave up a die that is worth more than the two rolls that would replace it.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;2 7 8&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Did you give the dice that you would roll? Give the ones that you hold.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;7 8 10 14&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;One of those is below even the mean of a single roll of these dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;8 10 14&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That is best with one re-roll. With two, a die that you pick up is worth more.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;no dice&lt;/p&gt;</text><feedback format="html"><text></text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;One roll is worth 7.5, so two rolls are worth 9.25. Hold the dice that beat that.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 10 14&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Decide for each die separately. What is it worth if you pick it up?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;A die that you pick up has two rolls to come. Work backward to find their worth.&lt;/p&gt;</text></hint>
</question>
<question type="multichoice">
<name><text>Lesson 07, exercise 3, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;Your five dice have 8 sides each, and show 2 4 5 6 8. You want the highest sum on average, and have &lt;strong&gt;two&lt;/strong&gt; re-rolls left. Which dice do you hold?&lt;/p&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="0" format="html"><text>&lt;p&gt;2 4 5&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Did you give the dice that you would roll? Give the ones that you hold.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;4 5 6 8&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;One of those is below even the mean of a single roll of these dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;5 6 8&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That is best with one re-roll. With two, a die that you pick up is worth more.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100" format="html"><text>&lt;p&gt;6 8&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;In a sum each die plays alone, and stays only if it beats the rolls that it has left.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;8&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;You gave up a die that is worth more than the two rolls that would replace it.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;no dice&lt;/p&gt;</text><feedback format="html"><text></text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;One roll is worth 4.5, so two rolls are worth 5.5. Hold the dice that beat that.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 6 8&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Decide for each die separately. What is it worth if you pick it up?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;A die that you pick up has two rolls to come. Work backward to find their worth.&lt;/p&gt;</text></hint>
</question>
<question type="multichoice">
<name><text>Lesson 07, exercise 3, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;Your five dice have 12 sides each, and show 2 6 7 9 12. You want the highest sum on average, and have &lt;strong&gt;two&lt;/strong&gt; re-rolls left. Which dice do you hold?&lt;/p&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="0" format="html"><text>&lt;p&gt;12&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;You gave up a die that is worth more than the two rolls that would replace it.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;2 6 7&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Did you give the dice that you would roll? Give the ones that you hold.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;6 7 9 12&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;One of those is below even the mean of a single roll of these dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;7 9 12&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That is best with one re-roll. With two, a die that you pick up is worth more.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100" format="html"><text>&lt;p&gt;9 12&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;In a sum each die plays alone, and stays only if it beats the rolls that it has left.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;no dice&lt;/p&gt;</text><feedback format="html"><text></text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;One roll is worth 6.5, so two rolls are worth 8. Hold the dice that beat that.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 9 12&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Decide for each die separately. What is it worth if you pick it up?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;A die that you pick up has two rolls to come. Work backward to find their worth.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/07 Strategies and holds/Exercise 4</text></category></question>
<question type="cloze">
<name><text>Lesson 07, exercise 4, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;A &lt;strong&gt;full house&lt;/strong&gt; is three of one face and two of another. Your dice have 12 sides each and show 2 2 2 4 5, with &lt;strong&gt;one&lt;/strong&gt; re-roll left. Find the chance of a full house if you hold 2 2 2 4, if you hold 2 2 2, and if you hold 2 2 4.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;hold 2 2 2 4: {1:NUMERICAL:%100%0.0833333333333:0.0000333333341333#~%0%0.166666666667:0.000333333334667#&amp;lt;p&amp;gt;With 2 2 2 4, another 2 makes four alike, which is not a full house. Or: You counted for six-sided dice. Look at the sides again.&amp;lt;/p&amp;gt;~%0%8.33333333333:0.00333333341333#&amp;lt;p&amp;gt;That looks like a percentage. Divide it by 100.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;hold 2 2 2: {1:NUMERICAL:%100%0.0763888888889:0.0000111111118639#~%0%0.0833333333333:0.0000333333341333#&amp;lt;p&amp;gt;With 2 2 2, you counted every double. One of them does not make a full house.&amp;lt;/p&amp;gt;~%0%0.00694444444444:0.00000444444450944#&amp;lt;p&amp;gt;With 2 2 2, you counted one double, but the pair may be of several faces.&amp;lt;/p&amp;gt;~%0%7.63888888889:0.00111111118639#&amp;lt;p&amp;gt;That looks like a percentage. Divide it by 100.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;hold 2 2 4: {1:NUMERICAL:%100%0.0208333333333:0.0000333333335083#~%0%0.0138888888889:0.0000111111112389#&amp;lt;p&amp;gt;With 2 2 4, either face can become the three, and two different faces can fall in either order.&amp;lt;/p&amp;gt;~%0%0.00694444444444:0.00000444444450944#&amp;lt;p&amp;gt;With 2 2 4, there is more than one way to finish: either face can become the three.&amp;lt;/p&amp;gt;~%0%2.08333333333:0.00333333335083#&amp;lt;p&amp;gt;That looks like a percentage. Divide it by 100.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;With 2 2 2 4, one face of the 12 wins. With 2 2 2, any double but two 2s wins: 11 of the 144 outcomes. With 2 2 4, the winners are (2, 4), (4, 2) and (4, 4).&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 2 2 2 4: 1/12 (8.3333%); 2 2 2: 11/144 (7.6389%); 2 2 4: 1/48 (2.0833%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;For each hold, count the outcomes of the dice that you roll, and list those that win.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;With two dice, a 2 and then a 4 is a different outcome from a 4 and then a 2.&lt;/p&gt;</text></hint>
</question>
<question type="cloze">
<name><text>Lesson 07, exercise 4, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;A &lt;strong&gt;full house&lt;/strong&gt; is three of one face and two of another. Your dice have 7 sides each and show 2 2 2 4 5, with &lt;strong&gt;one&lt;/strong&gt; re-roll left. Find the chance of a full house if you hold 2 2 2 4, if you hold 2 2 2, and if you hold 2 2 4.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;hold 2 2 2 4: {1:NUMERICAL:%100%0.142857142857:0.000142857144429#~%0%0.285714285714:0.000285714288857#&amp;lt;p&amp;gt;With 2 2 2 4, another 2 makes four alike, which is not a full house.&amp;lt;/p&amp;gt;~%0%0.166666666667:0.000333333334667#&amp;lt;p&amp;gt;You counted for six-sided dice. Look at the sides again.&amp;lt;/p&amp;gt;~%0%14.2857142857:0.0142857144429#&amp;lt;p&amp;gt;That looks like a percentage. Divide it by 100.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;hold 2 2 2: {1:NUMERICAL:%100%0.122448979592:0.000448979593224#~%0%0.142857142857:0.000142857144429#&amp;lt;p&amp;gt;With 2 2 2, you counted every double. One of them does not make a full house.&amp;lt;/p&amp;gt;~%0%0.0204081632653:0.00000816326550408#&amp;lt;p&amp;gt;With 2 2 2, you counted one double, but the pair may be of several faces.&amp;lt;/p&amp;gt;~%0%12.2448979592:0.0448979593224#&amp;lt;p&amp;gt;That looks like a percentage. Divide it by 100.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;hold 2 2 4: {1:NUMERICAL:%100%0.0612244897959:0.0000244897965122#~%0%0.0408163265306:0.0000163265310082#&amp;lt;p&amp;gt;With 2 2 4, either face can become the three, and two different faces can fall in either order.&amp;lt;/p&amp;gt;~%0%0.0204081632653:0.00000816326550408#&amp;lt;p&amp;gt;With 2 2 4, there is more than one way to finish: either face can become the three.&amp;lt;/p&amp;gt;~%0%6.12244897959:0.00244897965122#&amp;lt;p&amp;gt;That looks like a percentage. Divide it by 100.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;With 2 2 2 4, one face of the 7 wins. With 2 2 2, any double but two 2s wins: 6 of the 49 outcomes. With 2 2 4, the winners are (2, 4), (4, 2) and (4, 4).&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 2 2 2 4: 1/7 (14.286%); 2 2 2: 6/49 (12.245%); 2 2 4: 3/49 (6.1224%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;For each hold, count the outcomes of the dice that you roll, and list those that win.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;With two dice, a 2 and then a 4 is a different outcome from a 4 and then a 2.&lt;/p&gt;</text></hint>
</question>
<question type="cloze">
<name><text>Lesson 07, exercise 4, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;A &lt;strong&gt;full house&lt;/strong&gt; is three of one face and two of another. Your dice have 9 sides each and show 2 2 2 4 5, with &lt;strong&gt;one&lt;/strong&gt; re-roll left. Find the chance of a full house if you hold 2 2 2 4, if you hold 2 2 2, and if you hold 2 2 4.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;hold 2 2 2 4: {1:NUMERICAL:%100%0.111111111111:0.000111111112111#~%0%0.222222222222:0.000222222224222#&amp;lt;p&amp;gt;With 2 2 2 4, another 2 makes four alike, which is not a full house.&amp;lt;/p&amp;gt;~%0%0.166666666667:0.000333333334667#&amp;lt;p&amp;gt;You counted for six-sided dice. Look at the sides again.&amp;lt;/p&amp;gt;~%0%11.1111111111:0.0111111112111#&amp;lt;p&amp;gt;That looks like a percentage. Divide it by 100.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;hold 2 2 2: {1:NUMERICAL:%100%0.0987654320988:0.0000345679021877#~%0%0.111111111111:0.000111111112111#&amp;lt;p&amp;gt;With 2 2 2, you counted every double. One of them does not make a full house.&amp;lt;/p&amp;gt;~%0%0.0123456790123:0.0000456790124235#&amp;lt;p&amp;gt;With 2 2 2, you counted one double, but the pair may be of several faces.&amp;lt;/p&amp;gt;~%0%9.87654320988:0.00345679021877#&amp;lt;p&amp;gt;That looks like a percentage. Divide it by 100.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;hold 2 2 4: {1:NUMERICAL:%100%0.037037037037:0.0000370370373704#~%0%0.0246913580247:0.00000864197554691#&amp;lt;p&amp;gt;With 2 2 4, either face can become the three, and two different faces can fall in either order.&amp;lt;/p&amp;gt;~%0%0.0123456790123:0.0000456790124235#&amp;lt;p&amp;gt;With 2 2 4, there is more than one way to finish: either face can become the three.&amp;lt;/p&amp;gt;~%0%3.7037037037:0.00370370373704#&amp;lt;p&amp;gt;That looks like a percentage. Divide it by 100.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;With 2 2 2 4, one face of the 9 wins. With 2 2 2, any double but two 2s wins: 8 of the 81 outcomes. With 2 2 4, the winners are (2, 4), (4, 2) and (4, 4).&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 2 2 2 4: 1/9 (11.111%); 2 2 2: 8/81 (9.8765%); 2 2 4: 1/27 (3.7037%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;For each hold, count the outcomes of the dice that you roll, and list those that win.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;With two dice, a 2 and then a 4 is a different outcome from a 4 and then a 2.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/07 Strategies and holds/Exercise 5</text></category></question>
<question type="numerical">
<name><text>Lesson 07, exercise 5, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;Your five dice have 7 sides each, and you hold 2 2 2 with &lt;strong&gt;two&lt;/strong&gt; re-rolls left. What is your chance of a full house (three of one face and two of another), if you choose your next hold as well as possible? Give a fraction if you can.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 4 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.247396917951</text><tolerance>0.00000308205147397</tolerance><feedback format="html"><text>&lt;p&gt;A hold is worth the mean of the hands that it leads to, each played at its best.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.122448979592</text><tolerance>0.0000489795932245</tolerance><feedback format="html"><text>&lt;p&gt;That is one re-roll. A miss gets another try.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.229904206581</text><tolerance>0.00000420658329904</tolerance><feedback format="html"><text>&lt;p&gt;You hold 2 2 2 again after every miss. There is usually a better hold by then.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.247813411079</text><tolerance>0.0000134110814781</tolerance><feedback format="html"><text>&lt;p&gt;Very near. After two more 2s there is no odd die to hold, so that hand is worth a little less than the other misses.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.244897959184</text><tolerance>0.00000204081844898</tolerance><feedback format="html"><text>&lt;p&gt;Very near. Either you gave up on five 2s, though you may pick some of them up again, or you added the two rolls&#39; whole chances.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.265306122449</text><tolerance>0.00000612245165306</tolerance><feedback format="html"><text>&lt;p&gt;Either you counted five 2s as a full house, or you added the two rolls&#39; whole chances. The last roll happens only after a miss.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.242399000416</text><tolerance>0.00000099958642399</tolerance><feedback format="html"><text>&lt;p&gt;With four 2s and an odd die, you can do better than rolling two dice again.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>24.7396917951</text><tolerance>0.000308205147397</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Of the 49 outcomes, 6 finish at once. In 42 the two dice differ: hold 2 2 2 and one other face, worth 1/7. In 1 you have five 2s: hold three of them, worth 6/49. Take the mean over all 49.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 594/2401 (24.74%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Sort the outcomes of the two dice into three kinds: a full house at once, two different faces, and two more 2s.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;For each kind, find the best hold and its chance with one re-roll left. Then multiply along the paths and add across them.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 07, exercise 5, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;Your five dice have 10 sides each, and you hold 2 2 2 with &lt;strong&gt;two&lt;/strong&gt; re-rolls left. What is your chance of a full house (three of one face and two of another), if you choose your next hold as well as possible? Give a fraction if you can.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 4 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.1809</text><tolerance>0.000000000001809</tolerance><feedback format="html"><text>&lt;p&gt;A hold is worth the mean of the hands that it leads to, each played at its best.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.09</text><tolerance>0.0000000000009</tolerance><feedback format="html"><text>&lt;p&gt;That is one re-roll. A miss gets another try.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.1719</text><tolerance>0.000000000001719</tolerance><feedback format="html"><text>&lt;p&gt;You hold 2 2 2 again after every miss. There is usually a better hold by then.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.181</text><tolerance>0.00000000000181</tolerance><feedback format="html"><text>&lt;p&gt;Very near. After two more 2s there is no odd die to hold, so that hand is worth a little less than the other misses.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.18</text><tolerance>0.0000000000018</tolerance><feedback format="html"><text>&lt;p&gt;Very near. Either you gave up on five 2s, though you may pick some of them up again, or you added the two rolls&#39; whole chances.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.19</text><tolerance>0.0000000000019</tolerance><feedback format="html"><text>&lt;p&gt;Either you counted five 2s as a full house, or you added the two rolls&#39; whole chances. The last roll happens only after a miss.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.1791</text><tolerance>0.000000000001791</tolerance><feedback format="html"><text>&lt;p&gt;With four 2s and an odd die, you can do better than rolling two dice again.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>18.09</text><tolerance>0.0000000001809</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Of the 100 outcomes, 9 finish at once. In 90 the two dice differ: hold 2 2 2 and one other face, worth 1/10. In 1 you have five 2s: hold three of them, worth 9/100. Take the mean over all 100.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 1809/10000 (18.09%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Sort the outcomes of the two dice into three kinds: a full house at once, two different faces, and two more 2s.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;For each kind, find the best hold and its chance with one re-roll left. Then multiply along the paths and add across them.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 07, exercise 5, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;Your five dice have 5 sides each, and you hold 2 2 2 with &lt;strong&gt;two&lt;/strong&gt; re-rolls left. What is your chance of a full house (three of one face and two of another), if you choose your next hold as well as possible? Give a fraction if you can.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.3264</text><tolerance>0.000400000003264</tolerance><feedback format="html"><text>&lt;p&gt;A hold is worth the mean of the hands that it leads to, each played at its best.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.16</text><tolerance>0.0000000000016</tolerance><feedback format="html"><text>&lt;p&gt;That is one re-roll. A miss gets another try.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.2944</text><tolerance>0.000400000002944</tolerance><feedback format="html"><text>&lt;p&gt;You hold 2 2 2 again after every miss. There is usually a better hold by then.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.328</text><tolerance>0.00000000000328</tolerance><feedback format="html"><text>&lt;p&gt;Very near. After two more 2s there is no odd die to hold, so that hand is worth a little less than the other misses.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.32</text><tolerance>0.0000000000032</tolerance><feedback format="html"><text>&lt;p&gt;Very near. Either you gave up on five 2s, though you may pick some of them up again, or you added the two rolls&#39; whole chances.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.36</text><tolerance>0.0000000000036</tolerance><feedback format="html"><text>&lt;p&gt;Either you counted five 2s as a full house, or you added the two rolls&#39; whole chances. The last roll happens only after a miss.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.3136</text><tolerance>0.000400000003136</tolerance><feedback format="html"><text>&lt;p&gt;With four 2s and an odd die, you can do better than rolling two dice again.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>32.64</text><tolerance>0.0400000003264</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Of the 25 outcomes, 4 finish at once. In 20 the two dice differ: hold 2 2 2 and one other face, worth 1/5. In 1 you have five 2s: hold three of them, worth 4/25. Take the mean over all 25.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 204/625 (32.64%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Sort the outcomes of the two dice into three kinds: a full house at once, two different faces, and two more 2s.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;For each kind, find the best hold and its chance with one re-roll left. Then multiply along the paths and add across them.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/07 Strategies and holds/Exercise 6</text></category></question>
<question type="cloze">
<name><text>Lesson 07, exercise 6, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;On your loaded dice a six is 10 times as likely as each other face. They show 4 4 4 6 6, with &lt;strong&gt;one&lt;/strong&gt; re-roll left. Find the chance of a Yahtzee if you hold 4 4 4, and if you hold 6 6.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;hold 4 4 4: {1:NUMERICAL:%100%0.00444444444444:0.00000444444448444#~%0%0.0277777777778:0.0000222222224778#&amp;lt;p&amp;gt;You divided the weights by 6. The six faces&#39; chances must add up to 1. Or: When the six gets likelier, a 4 must get rarer than on a fair die.&amp;lt;/p&amp;gt;~%0%0.000296296296296:0.000000296296298963#&amp;lt;p&amp;gt;Your powers count the dice that you hold. Count the dice that you roll.&amp;lt;/p&amp;gt;~%0%0.0204081632653:0.00000816326550408#&amp;lt;p&amp;gt;The weights added up to 7 in the lesson&#39;s example. Add up these.&amp;lt;/p&amp;gt;~%0%0.00390625:0.00000375000003906#&amp;lt;p&amp;gt;Your total of the weights is too large. Only five faces have a weight of 1.&amp;lt;/p&amp;gt;~%0%0.0666666666667:0.0000333333339667#&amp;lt;p&amp;gt;That is the chance for one die. Every die that you roll must hit.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;hold 6 6: {1:NUMERICAL:%100%0.296296296296:0.000296296298963#~%0%4.62962962963:0.000370370416296#&amp;lt;p&amp;gt;You divided the weights by 6. The six faces&#39; chances must add up to 1.&amp;lt;/p&amp;gt;~%0%0.00462962962963:0.000000370370416296#&amp;lt;p&amp;gt;That chance for 6 6 is for fair dice. Use the six&#39;s weight.&amp;lt;/p&amp;gt;~%0%0.444444444444:0.000444444448444#&amp;lt;p&amp;gt;Your powers count the dice that you hold. Count the dice that you roll.&amp;lt;/p&amp;gt;~%0%29.6296296296:0.0296296298963#&amp;lt;p&amp;gt;That looks like a percentage. Divide it by 100.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;The weights add up to 15, so a 4 has chance 1/15 and a 6 has chance 10/15. You need two 4s, or three 6s.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 4 4 4: 1/225 (0.44444%); 6 6: 8/27 (29.63%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Write down the six weights. A face&#39;s chance is its weight over their total.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Every die that you roll must show the face that you hold.&lt;/p&gt;</text></hint>
</question>
<question type="cloze">
<name><text>Lesson 07, exercise 6, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;On your loaded dice a six is 4 times as likely as each other face. They show 4 4 4 6 6, with &lt;strong&gt;one&lt;/strong&gt; re-roll left. Find the chance of a Yahtzee if you hold 4 4 4, and if you hold 6 6.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;hold 4 4 4: {1:NUMERICAL:%100%0.0123456790123:0.0000456790124235#~%0%0.0277777777778:0.0000222222224778#&amp;lt;p&amp;gt;You divided the weights by 6. The six faces&#39; chances must add up to 1. Or: When the six gets likelier, a 4 must get rarer than on a fair die.&amp;lt;/p&amp;gt;~%0%0.00137174211248:0.00000174211249372#&amp;lt;p&amp;gt;Your powers count the dice that you hold. Count the dice that you roll.&amp;lt;/p&amp;gt;~%0%0.0204081632653:0.00000816326550408#&amp;lt;p&amp;gt;The weights added up to 7 in the lesson&#39;s example. Add up these.&amp;lt;/p&amp;gt;~%0%0.01:0.0000000000001#&amp;lt;p&amp;gt;Your total of the weights is too large. Only five faces have a weight of 1.&amp;lt;/p&amp;gt;~%0%0.111111111111:0.000111111112111#&amp;lt;p&amp;gt;That is the chance for one die. Every die that you roll must hit.&amp;lt;/p&amp;gt;~%0%1.23456790123:0.00456790124235#&amp;lt;p&amp;gt;That looks like a percentage. Divide it by 100.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;hold 6 6: {1:NUMERICAL:%100%0.0877914951989:0.00000850480197791#~%0%0.296296296296:0.000296296298963#&amp;lt;p&amp;gt;You divided the weights by 6. The six faces&#39; chances must add up to 1.&amp;lt;/p&amp;gt;~%0%0.00462962962963:0.000000370370416296#&amp;lt;p&amp;gt;That chance for 6 6 is for fair dice. Use the six&#39;s weight.&amp;lt;/p&amp;gt;~%0%0.197530864198:0.000469135803975#&amp;lt;p&amp;gt;Your powers count the dice that you hold. Count the dice that you roll.&amp;lt;/p&amp;gt;~%0%8.77914951989:0.000850480197791#&amp;lt;p&amp;gt;That looks like a percentage. Divide it by 100.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;The weights add up to 9, so a 4 has chance 1/9 and a 6 has chance 4/9. You need two 4s, or three 6s.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 4 4 4: 1/81 (1.2346%); 6 6: 64/729 (8.7791%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Write down the six weights. A face&#39;s chance is its weight over their total.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Every die that you roll must show the face that you hold.&lt;/p&gt;</text></hint>
</question>
<question type="cloze">
<name><text>Lesson 07, exercise 6, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;On your loaded dice a six is 5 times as likely as each other face. They show 4 4 4 6 6, with &lt;strong&gt;one&lt;/strong&gt; re-roll left. Find the chance of a Yahtzee if you hold 4 4 4, and if you hold 6 6.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;hold 4 4 4: {1:NUMERICAL:%100%0.01:0.0000000000001#~%0%0.0277777777778:0.0000222222224778#&amp;lt;p&amp;gt;You divided the weights by 6. The six faces&#39; chances must add up to 1. Or: When the six gets likelier, a 4 must get rarer than on a fair die.&amp;lt;/p&amp;gt;~%0%0.001:0.00000000000001#&amp;lt;p&amp;gt;Your powers count the dice that you hold. Count the dice that you roll.&amp;lt;/p&amp;gt;~%0%0.0204081632653:0.00000816326550408#&amp;lt;p&amp;gt;The weights added up to 7 in the lesson&#39;s example. Add up these.&amp;lt;/p&amp;gt;~%0%0.00826446280992:0.00000446281000264#&amp;lt;p&amp;gt;Your total of the weights is too large. Only five faces have a weight of 1.&amp;lt;/p&amp;gt;~%0%0.1:0.000000000001#&amp;lt;p&amp;gt;That is the chance for one die. Every die that you roll must hit.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;hold 6 6: {1:NUMERICAL:%100%0.125:0.00000000000125#~%0%0.578703703704:0.000296296301787#&amp;lt;p&amp;gt;You divided the weights by 6. The six faces&#39; chances must add up to 1.&amp;lt;/p&amp;gt;~%0%0.00462962962963:0.000000370370416296#&amp;lt;p&amp;gt;That chance for 6 6 is for fair dice. Use the six&#39;s weight.&amp;lt;/p&amp;gt;~%0%0.25:0.0000000000025#&amp;lt;p&amp;gt;Your powers count the dice that you hold. Count the dice that you roll.&amp;lt;/p&amp;gt;~%0%12.5:0.000000000125#&amp;lt;p&amp;gt;That looks like a percentage. Divide it by 100.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;The weights add up to 10, so a 4 has chance 1/10 and a 6 has chance 5/10. You need two 4s, or three 6s.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 4 4 4: 1/100 (1%); 6 6: 1/8 (12.5%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Write down the six weights. A face&#39;s chance is its weight over their total.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Every die that you roll must show the face that you hold.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/08 The whole game/Exercise 1</text></category></question>
<question type="cloze">
<name><text>Lesson 08, exercise 1, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;Your turn ends with 4 4 4 5 5. How many points would that score in each of these boxes: fours, three of a kind, four of a kind, full house?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;fours: {1:NUMERICAL:%100%12:0.00000000012#~%0%3:0.00000000003#&amp;lt;p&amp;gt;You counted the fours. An upper box adds up their faces.&amp;lt;/p&amp;gt;~%0%22:0.00000000022#&amp;lt;p&amp;gt;An upper box ignores the dice that show other faces.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;three of a kind: {1:NUMERICAL:%100%22:0.00000000022#~%0%12:0.00000000012#&amp;lt;p&amp;gt;Once you have three alike, the other two dice count as well.&amp;lt;/p&amp;gt;~%0%0:0.000000000001#&amp;lt;p&amp;gt;A full house has three alike in it, so it fits three of a kind too.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;four of a kind: {1:NUMERICAL:%100%0:0.000000000001#~%0%22:0.00000000022#&amp;lt;p&amp;gt;Four of a kind pays only when at least four dice match.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;full house: {1:NUMERICAL:%100%25:0.00000000025#~%0%22:0.00000000022#&amp;lt;p&amp;gt;A full house pays a fixed amount, whatever its faces.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;The fours box adds only the fours: 3 × 4. Three of a kind adds all five dice. There are not four alike, so that box gives 0. A full house is always 25.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; fours: 12; three of a kind: 22; four of a kind: 0; full house: 25&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;For each box, ask first whether the hand has what the box needs.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Some boxes add up one face, some add up all five dice, and some pay a fixed amount.&lt;/p&gt;</text></hint>
</question>
<question type="cloze">
<name><text>Lesson 08, exercise 1, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;Your turn ends with 3 3 3 5 5. How many points would that score in each of these boxes: threes, three of a kind, four of a kind, full house?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;threes: {1:NUMERICAL:%100%9:0.00000000009#~%0%3:0.00000000003#&amp;lt;p&amp;gt;You counted the threes. An upper box adds up their faces.&amp;lt;/p&amp;gt;~%0%19:0.00000000019#&amp;lt;p&amp;gt;An upper box ignores the dice that show other faces.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;three of a kind: {1:NUMERICAL:%100%19:0.00000000019#~%0%9:0.00000000009#&amp;lt;p&amp;gt;Once you have three alike, the other two dice count as well.&amp;lt;/p&amp;gt;~%0%0:0.000000000001#&amp;lt;p&amp;gt;A full house has three alike in it, so it fits three of a kind too.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;four of a kind: {1:NUMERICAL:%100%0:0.000000000001#~%0%19:0.00000000019#&amp;lt;p&amp;gt;Four of a kind pays only when at least four dice match.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;full house: {1:NUMERICAL:%100%25:0.00000000025#~%0%19:0.00000000019#&amp;lt;p&amp;gt;A full house pays a fixed amount, whatever its faces.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;The threes box adds only the threes: 3 × 3. Three of a kind adds all five dice. There are not four alike, so that box gives 0. A full house is always 25.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; threes: 9; three of a kind: 19; four of a kind: 0; full house: 25&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;For each box, ask first whether the hand has what the box needs.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Some boxes add up one face, some add up all five dice, and some pay a fixed amount.&lt;/p&gt;</text></hint>
</question>
<question type="cloze">
<name><text>Lesson 08, exercise 1, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;Your turn ends with 2 2 6 6 6. How many points would that score in each of these boxes: sixes, three of a kind, four of a kind, full house?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;sixes: {1:NUMERICAL:%100%18:0.00000000018#~%0%3:0.00000000003#&amp;lt;p&amp;gt;You counted the sixes. An upper box adds up their faces.&amp;lt;/p&amp;gt;~%0%22:0.00000000022#&amp;lt;p&amp;gt;An upper box ignores the dice that show other faces.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;three of a kind: {1:NUMERICAL:%100%22:0.00000000022#~%0%18:0.00000000018#&amp;lt;p&amp;gt;Once you have three alike, the other two dice count as well.&amp;lt;/p&amp;gt;~%0%0:0.000000000001#&amp;lt;p&amp;gt;A full house has three alike in it, so it fits three of a kind too.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;four of a kind: {1:NUMERICAL:%100%0:0.000000000001#~%0%22:0.00000000022#&amp;lt;p&amp;gt;Four of a kind pays only when at least four dice match.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;full house: {1:NUMERICAL:%100%25:0.00000000025#~%0%22:0.00000000022#&amp;lt;p&amp;gt;A full house pays a fixed amount, whatever its faces.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;The sixes box adds only the sixes: 3 × 6. Three of a kind adds all five dice. There are not four alike, so that box gives 0. A full house is always 25.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; sixes: 18; three of a kind: 22; four of a kind: 0; full house: 25&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;For each box, ask first whether the hand has what the box needs.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Some boxes add up one face, some add up all five dice, and some pay a fixed amount.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/08 The whole game/Exercise 2</text></category></question>
<question type="cloze">
<name><text>Lesson 08, exercise 2, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;Only sixes and three of a kind are open, and no bonus is in reach. Left for the last turn, sixes averages 12.64 points and three of a kind averages 15.19. You have 2 2 2 6 6 and no rolls left. What is each choice worth, counting both turns?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;sixes: {1:NUMERICAL:%100%27.19:0.0100000002719#~%0%12:0.00000000012#&amp;lt;p&amp;gt;Those are the points now. There is a turn to come.&amp;lt;/p&amp;gt;~%0%15.19:0.0100000001519#&amp;lt;p&amp;gt;That is what is left for later. This hand scores something too.&amp;lt;/p&amp;gt;~%0%24.64:0.0400000002464#&amp;lt;p&amp;gt;You added the value of the box that you just filled. It cannot be used twice.&amp;lt;/p&amp;gt;~%0%17.19:0.0100000001719#&amp;lt;p&amp;gt;You counted the sixes. An upper box adds up their faces.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;three of a kind: {1:NUMERICAL:%100%30.64:0.0400000003064#~%0%18:0.00000000018#&amp;lt;p&amp;gt;Those are the points now. There is a turn to come.&amp;lt;/p&amp;gt;~%0%12.64:0.0400000001264#&amp;lt;p&amp;gt;That is what is left for later. This hand scores something too.&amp;lt;/p&amp;gt;~%0%33.19:0.0100000003319#&amp;lt;p&amp;gt;You added the value of the box that you just filled. It cannot be used twice.&amp;lt;/p&amp;gt;~%0%18.64:0.0400000001864#&amp;lt;p&amp;gt;Three of a kind scores all five dice, not just the three that match.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;Filling sixes leaves three of a kind: 12 + 15.19. Filling three of a kind leaves sixes: 18 + 12.64. The larger total is the better choice.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; sixes: 27.19; three of a kind: 30.64&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Start with what the hand scores in each box.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;If you fill sixes now, which box is left for the last turn?&lt;/p&gt;</text></hint>
</question>
<question type="cloze">
<name><text>Lesson 08, exercise 2, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;Only fives and three of a kind are open, and no bonus is in reach. Left for the last turn, fives averages 10.53 points and three of a kind averages 15.19. You have 2 2 2 5 5 and no rolls left. What is each choice worth, counting both turns?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;fives: {1:NUMERICAL:%100%25.19:0.0100000002519#~%0%10:0.0000000001#&amp;lt;p&amp;gt;Those are the points now. There is a turn to come.&amp;lt;/p&amp;gt;~%0%15.19:0.0100000001519#&amp;lt;p&amp;gt;That is what is left for later. This hand scores something too.&amp;lt;/p&amp;gt;~%0%20.53:0.0300000002053#&amp;lt;p&amp;gt;You added the value of the box that you just filled. It cannot be used twice.&amp;lt;/p&amp;gt;~%0%17.19:0.0100000001719#&amp;lt;p&amp;gt;You counted the fives. An upper box adds up their faces.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;three of a kind: {1:NUMERICAL:%100%26.53:0.0300000002653#~%0%16:0.00000000016#&amp;lt;p&amp;gt;Those are the points now. There is a turn to come.&amp;lt;/p&amp;gt;~%0%10.53:0.0300000001053#&amp;lt;p&amp;gt;That is what is left for later. This hand scores something too.&amp;lt;/p&amp;gt;~%0%31.19:0.0100000003119#&amp;lt;p&amp;gt;You added the value of the box that you just filled. It cannot be used twice.&amp;lt;/p&amp;gt;~%0%16.53:0.0300000001653#&amp;lt;p&amp;gt;Three of a kind scores all five dice, not just the three that match.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;Filling fives leaves three of a kind: 10 + 15.19. Filling three of a kind leaves fives: 16 + 10.53. The larger total is the better choice.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; fives: 25.19; three of a kind: 26.53&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Start with what the hand scores in each box.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;If you fill fives now, which box is left for the last turn?&lt;/p&gt;</text></hint>
</question>
<question type="cloze">
<name><text>Lesson 08, exercise 2, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;Only sixes and three of a kind are open, and no bonus is in reach. Left for the last turn, sixes averages 12.64 points and three of a kind averages 15.19. You have 1 1 1 6 6 and no rolls left. What is each choice worth, counting both turns?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;sixes: {1:NUMERICAL:%100%27.19:0.0100000002719#~%0%12:0.00000000012#&amp;lt;p&amp;gt;Those are the points now. There is a turn to come.&amp;lt;/p&amp;gt;~%0%15.19:0.0100000001519#&amp;lt;p&amp;gt;That is what is left for later. This hand scores something too.&amp;lt;/p&amp;gt;~%0%24.64:0.0400000002464#&amp;lt;p&amp;gt;You added the value of the box that you just filled. It cannot be used twice.&amp;lt;/p&amp;gt;~%0%17.19:0.0100000001719#&amp;lt;p&amp;gt;You counted the sixes. An upper box adds up their faces.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;three of a kind: {1:NUMERICAL:%100%27.64:0.0400000002764#~%0%15:0.00000000015#&amp;lt;p&amp;gt;Those are the points now. There is a turn to come.&amp;lt;/p&amp;gt;~%0%12.64:0.0400000001264#&amp;lt;p&amp;gt;That is what is left for later. This hand scores something too.&amp;lt;/p&amp;gt;~%0%30.19:0.0100000003019#&amp;lt;p&amp;gt;You added the value of the box that you just filled. It cannot be used twice.&amp;lt;/p&amp;gt;~%0%15.64:0.0400000001564#&amp;lt;p&amp;gt;Three of a kind scores all five dice, not just the three that match.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;Filling sixes leaves three of a kind: 12 + 15.19. Filling three of a kind leaves sixes: 15 + 12.64. The larger total is the better choice.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; sixes: 27.19; three of a kind: 27.64&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Start with what the hand scores in each box.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;If you fill sixes now, which box is left for the last turn?&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/08 The whole game/Exercise 3</text></category></question>
<question type="numerical">
<name><text>Lesson 08, exercise 3, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;Solve a tiny game from start to finish. It has one die with 4 sides, two turns and no re-rolls. After each roll you fill one of two boxes: &lt;em&gt;small&lt;/em&gt; scores the face, and &lt;em&gt;big&lt;/em&gt; scores 2 times the face. What is the expected total with perfect play?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>8</text><tolerance>0.00000000008</tolerance><feedback format="html"><text>&lt;p&gt;You valued the last turn, chose the better box for each first roll, and averaged. The solver does nothing more.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>7.5</text><tolerance>0.000000000075</tolerance><feedback format="html"><text>&lt;p&gt;That is the total if you always fill the same box first, as a greedy player would. You may look at the first roll before you choose.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>8.125</text><tolerance>0.00500000008125</tolerance><feedback format="html"><text>&lt;p&gt;You put the higher of the two rolls in the big box. But you must choose before you see the second roll.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>4.25</text><tolerance>0.0000000000425</tolerance><feedback format="html"><text>&lt;p&gt;Those are the right choices, but only the first turn&#39;s points. Add the last turn.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>10</text><tolerance>0.0000000001</tolerance><feedback format="html"><text>&lt;p&gt;Each box is filled just once, so one roll must go in the small box.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>32</text><tolerance>0.00000000032</tolerance><feedback format="html"><text>&lt;p&gt;You added the worths of all the first rolls. Only one of them will happen.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Left until last, small averages 2.5 and big 5. So a first roll of f is worth the larger of 2f + 2.5 and f + 5. Face by face, that is 6, 7, 8.5, 10.5. Take their mean.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 8&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Start at the end. What does each box average if it is left for the last turn?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;For each first roll, work out both choices: points now, plus the box that is left.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Keep the better choice for each of the 4 faces, and take the mean.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 08, exercise 3, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;Solve a tiny game from start to finish. It has one die with 10 sides, two turns and no re-rolls. After each roll you fill one of two boxes: &lt;em&gt;small&lt;/em&gt; scores the face, and &lt;em&gt;big&lt;/em&gt; scores 2 times the face. What is the expected total with perfect play?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>17.75</text><tolerance>0.0500000001775</tolerance><feedback format="html"><text>&lt;p&gt;You valued the last turn, chose the better box for each first roll, and averaged. The solver does nothing more.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>16.5</text><tolerance>0.000000000165</tolerance><feedback format="html"><text>&lt;p&gt;That is the total if you always fill the same box first, as a greedy player would. You may look at the first roll before you choose.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>18.15</text><tolerance>0.0500000001815</tolerance><feedback format="html"><text>&lt;p&gt;You put the higher of the two rolls in the big box. But you must choose before you see the second roll.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>9.5</text><tolerance>0.000000000095</tolerance><feedback format="html"><text>&lt;p&gt;Those are the right choices, but only the first turn&#39;s points. Add the last turn.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>22</text><tolerance>0.00000000022</tolerance><feedback format="html"><text>&lt;p&gt;Each box is filled just once, so one roll must go in the small box.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>177.5</text><tolerance>0.500000001775</tolerance><feedback format="html"><text>&lt;p&gt;You added the worths of all the first rolls. Only one of them will happen.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Left until last, small averages 5.5 and big 11. So a first roll of f is worth the larger of 2f + 5.5 and f + 11. Face by face, that is 12, 13, 14, 15, 16, 17.5, 19.5, 21.5, 23.5, 25.5. Take their mean.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 17.75&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Start at the end. What does each box average if it is left for the last turn?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;For each first roll, work out both choices: points now, plus the box that is left.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Keep the better choice for each of the 10 faces, and take the mean.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 08, exercise 3, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;Solve a tiny game from start to finish. It has one die with 10 sides, two turns and no re-rolls. After each roll you fill one of two boxes: &lt;em&gt;small&lt;/em&gt; scores the face, and &lt;em&gt;big&lt;/em&gt; scores 4 times the face. What is the expected total with perfect play?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>31.25</text><tolerance>0.0500000003125</tolerance><feedback format="html"><text>&lt;p&gt;You valued the last turn, chose the better box for each first roll, and averaged. The solver does nothing more.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>27.5</text><tolerance>0.000000000275</tolerance><feedback format="html"><text>&lt;p&gt;That is the total if you always fill the same box first, as a greedy player would. You may look at the first roll before you choose.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>32.45</text><tolerance>0.0500000003245</tolerance><feedback format="html"><text>&lt;p&gt;You put the higher of the two rolls in the big box. But you must choose before you see the second roll.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>17.5</text><tolerance>0.000000000175</tolerance><feedback format="html"><text>&lt;p&gt;Those are the right choices, but only the first turn&#39;s points. Add the last turn.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>44</text><tolerance>0.00000000044</tolerance><feedback format="html"><text>&lt;p&gt;Each box is filled just once, so one roll must go in the small box.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>312.5</text><tolerance>0.500000003125</tolerance><feedback format="html"><text>&lt;p&gt;You added the worths of all the first rolls. Only one of them will happen.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Left until last, small averages 5.5 and big 22. So a first roll of f is worth the larger of 4f + 5.5 and f + 22. Face by face, that is 23, 24, 25, 26, 27, 29.5, 33.5, 37.5, 41.5, 45.5. Take their mean.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 31.25&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Start at the end. What does each box average if it is left for the last turn?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;For each first roll, work out both choices: points now, plus the box that is left.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Keep the better choice for each of the 10 faces, and take the mean.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/08 The whole game/Exercise 5</text></category></question>
<question type="numerical">
<name><text>Lesson 08, exercise 5, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;Your scores have a standard deviation of 60 points. You want to know your true mean to within 1 point, about 95 times in 100, so two standard errors must be no more than that. What is the fewest games that will do? (The standard error of a mean is the standard deviation divided by the square root of the number of games.)&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>14400</text><tolerance>0.000000144</tolerance><feedback format="html"><text>&lt;p&gt;Scores tell you very slowly how well you play. A coach&#39;s costs tell you much sooner.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>120</text><tolerance>0.0000000012</tolerance><feedback format="html"><text>&lt;p&gt;That is the square root of the number of games. There is one more step.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>3600</text><tolerance>0.000000036</tolerance><feedback format="html"><text>&lt;p&gt;That makes &lt;em&gt;one&lt;/em&gt; standard error small enough. The question asks for two.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>7200</text><tolerance>0.000000072</tolerance><feedback format="html"><text>&lt;p&gt;Twice the games does not halve the standard error. The 2 must be squared too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;\(2 \times 60 / \sqrt{n} = 1\), so \(\sqrt{n}\) is 120. Square that.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 14,400&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;How large may one standard error be?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Write the standard error with n games, set it equal to that size, and solve for n.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 08, exercise 5, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;Your scores have a standard deviation of 60 points. You want to know your true mean to within 8 points, about 95 times in 100, so two standard errors must be no more than that. What is the fewest games that will do? (The standard error of a mean is the standard deviation divided by the square root of the number of games.)&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>225</text><tolerance>0.00000000225</tolerance><feedback format="html"><text>&lt;p&gt;Scores tell you very slowly how well you play. A coach&#39;s costs tell you much sooner.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>15</text><tolerance>0.00000000015</tolerance><feedback format="html"><text>&lt;p&gt;That is the square root of the number of games. There is one more step.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>57</text><tolerance>0.00000000057</tolerance><feedback format="html"><text>&lt;p&gt;That makes &lt;em&gt;one&lt;/em&gt; standard error small enough. The question asks for two.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>113</text><tolerance>0.00000000113</tolerance><feedback format="html"><text>&lt;p&gt;Twice the games does not halve the standard error. The 2 must be squared too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;\(2 \times 60 / \sqrt{n} = 8\), so \(\sqrt{n}\) is 15. Square that.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 225&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;How large may one standard error be?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Write the standard error with n games, set it equal to that size, and solve for n.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 08, exercise 5, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;Your scores have a standard deviation of 60 points. You want to know your true mean to within 4 points, about 95 times in 100, so two standard errors must be no more than that. What is the fewest games that will do? (The standard error of a mean is the standard deviation divided by the square root of the number of games.)&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>900</text><tolerance>0.000000009</tolerance><feedback format="html"><text>&lt;p&gt;Scores tell you very slowly how well you play. A coach&#39;s costs tell you much sooner.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>30</text><tolerance>0.0000000003</tolerance><feedback format="html"><text>&lt;p&gt;That is the square root of the number of games. There is one more step.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>225</text><tolerance>0.00000000225</tolerance><feedback format="html"><text>&lt;p&gt;That makes &lt;em&gt;one&lt;/em&gt; standard error small enough. The question asks for two.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>450</text><tolerance>0.0000000045</tolerance><feedback format="html"><text>&lt;p&gt;Twice the games does not halve the standard error. The 2 must be squared too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;\(2 \times 60 / \sqrt{n} = 4\), so \(\sqrt{n}\) is 30. Square that.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 900&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;How large may one standard error be?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Write the standard error with n games, set it equal to that size, and solve for n.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/08 The whole game/Exercise 6</text></category></question>
<question type="numerical">
<name><text>Lesson 08, exercise 6, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;Perfect play averages 254.6 points. A friend scores 241, and the coach says that their choices cost 24 points in all. How many points did luck give them? Give a negative number if the dice were unkind.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>10.4</text><tolerance>0.000000000104</tolerance><feedback format="html"><text>&lt;p&gt;A score alone cannot tell you whether someone was lucky, or whether they played well.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>-13.6</text><tolerance>0.000000000136</tolerance><feedback format="html"><text>&lt;p&gt;You blamed the dice for the whole gap, but the choices made part of it.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>-37.6</text><tolerance>0.000000000376</tolerance><feedback format="html"><text>&lt;p&gt;The costs have already pulled the score down, and you took them off again.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>-10.4</text><tolerance>0.000000000104</tolerance><feedback format="html"><text>&lt;p&gt;The size is right. Did your friend score more or less than their play deserved?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>13.6</text><tolerance>0.000000000136</tolerance><feedback format="html"><text>&lt;p&gt;That is how far the score fell short of the average. It mixes luck with choices.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>230.6</text><tolerance>0.400000002306</tolerance><feedback format="html"><text>&lt;p&gt;That is the score with no luck either way. Now compare the real score with it.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;With no luck either way, the score would be 254.6 − 24 = 230.6. Luck is the real score, 241, minus that.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 10.4&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;With those choices and no luck either way, what would your friend have scored?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Luck is whatever the real score adds to that.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 08, exercise 6, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;Perfect play averages 254.6 points. A friend scores 273, and the coach says that their choices cost 24 points in all. How many points did luck give them? Give a negative number if the dice were unkind.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>42.4</text><tolerance>0.000000000424</tolerance><feedback format="html"><text>&lt;p&gt;A score alone cannot tell you whether someone was lucky, or whether they played well.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>18.4</text><tolerance>0.000000000184</tolerance><feedback format="html"><text>&lt;p&gt;You blamed the dice for the whole gap, but the choices made part of it.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>-5.6</text><tolerance>0.000000000056</tolerance><feedback format="html"><text>&lt;p&gt;The costs have already pulled the score down, and you took them off again.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>-42.4</text><tolerance>0.000000000424</tolerance><feedback format="html"><text>&lt;p&gt;The size is right. Did your friend score more or less than their play deserved?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>-18.4</text><tolerance>0.000000000184</tolerance><feedback format="html"><text>&lt;p&gt;That is how far the score fell short of the average. It mixes luck with choices.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>230.6</text><tolerance>0.400000002306</tolerance><feedback format="html"><text>&lt;p&gt;That is the score with no luck either way. Now compare the real score with it.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;With no luck either way, the score would be 254.6 − 24 = 230.6. Luck is the real score, 273, minus that.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 42.4&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;With those choices and no luck either way, what would your friend have scored?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Luck is whatever the real score adds to that.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 08, exercise 6, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;Perfect play averages 254.6 points. A friend scores 198, and the coach says that their choices cost 12 points in all. How many points did luck give them? Give a negative number if the dice were unkind.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>-44.6</text><tolerance>0.000000000446</tolerance><feedback format="html"><text>&lt;p&gt;A score alone cannot tell you whether someone was lucky, or whether they played well.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>-56.6</text><tolerance>0.000000000566</tolerance><feedback format="html"><text>&lt;p&gt;You blamed the dice for the whole gap, but the choices made part of it.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>-68.6</text><tolerance>0.000000000686</tolerance><feedback format="html"><text>&lt;p&gt;The costs have already pulled the score down, and you took them off again.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>44.6</text><tolerance>0.000000000446</tolerance><feedback format="html"><text>&lt;p&gt;The size is right. Did your friend score more or less than their play deserved?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>56.6</text><tolerance>0.000000000566</tolerance><feedback format="html"><text>&lt;p&gt;That is how far the score fell short of the average. It mixes luck with choices.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>242.6</text><tolerance>0.400000002426</tolerance><feedback format="html"><text>&lt;p&gt;That is the score with no luck either way. Now compare the real score with it.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;With no luck either way, the score would be 254.6 − 12 = 242.6. Luck is the real score, 198, minus that.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; -44.6&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;With those choices and no luck either way, what would your friend have scored?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Luck is whatever the real score adds to that.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/08 The whole game/A harder question</text></category></question>
<question type="cloze">
<name><text>Lesson 08, a harder question, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;On your last turn only chance is open, and you need at least 24 points to beat a friend. You have 1 2 4 5 6 and &lt;strong&gt;one&lt;/strong&gt; re-roll left. Holding 4 5 6 gives the highest mean. Find your chance of winning if you hold 4 5 6, and if you hold only 5 6.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;hold 4 5 6: {1:NUMERICAL:%100%0.277777777778:0.000222222224778#~%0%0.111111111111:0.000111111112111#&amp;lt;p&amp;gt;More than 24 wins too.&amp;lt;/p&amp;gt;~%0%0.166666666667:0.000333333334667#&amp;lt;p&amp;gt;Exactly 24 is enough to win.&amp;lt;/p&amp;gt;~%0%0.363636363636:0.000363636367636#&amp;lt;p&amp;gt;You counted totals, but some totals come up more often. Count outcomes.&amp;lt;/p&amp;gt;~%0%27.7777777778:0.0222222224778#&amp;lt;p&amp;gt;That looks like a percentage. Divide it by 100.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;hold 5 6: {1:NUMERICAL:%100%0.259259259259:0.000259259261593#~%0%0.0972222222222:0.0000222222231722#&amp;lt;p&amp;gt;More than 24 wins too.&amp;lt;/p&amp;gt;~%0%0.162037037037:0.0000370370386204#&amp;lt;p&amp;gt;Exactly 24 is enough to win.&amp;lt;/p&amp;gt;~%0%0.375:0.00000000000375#&amp;lt;p&amp;gt;You counted totals, but some totals come up more often. Count outcomes.&amp;lt;/p&amp;gt;~%0%25.9259259259:0.0259259261593#&amp;lt;p&amp;gt;That looks like a percentage. Divide it by 100.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;With 4 5 6, two dice must make 9 or more: 10 of the 36 outcomes. With 5 6, three dice must make 13 or more: 56 of the 216.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 4 5 6: 5/18 (27.778%); 5 6: 7/27 (25.926%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;For each hold, what must the dice that you roll add up to?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;List the ways from the top down: all sixes, then one short of that, and so on. 6 6 5 can fall in three orders.&lt;/p&gt;</text></hint>
</question>
<question type="cloze">
<name><text>Lesson 08, a harder question, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;On your last turn only chance is open, and you need at least 26 points to beat a friend. You have 1 2 4 6 6 and &lt;strong&gt;one&lt;/strong&gt; re-roll left. Holding 4 6 6 gives the highest mean. Find your chance of winning if you hold 4 6 6, and if you hold only 6 6.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;hold 4 6 6: {1:NUMERICAL:%100%0.166666666667:0.000333333334667#~%0%0.0833333333333:0.0000333333341333#&amp;lt;p&amp;gt;More than 26 wins too. Or: Exactly 26 is enough to win.&amp;lt;/p&amp;gt;~%0%0.272727272727:0.000272727275727#&amp;lt;p&amp;gt;You counted totals, but some totals come up more often. Count outcomes.&amp;lt;/p&amp;gt;~%0%16.6666666667:0.0333333334667#&amp;lt;p&amp;gt;That looks like a percentage. Divide it by 100.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;hold 6 6: {1:NUMERICAL:%100%0.162037037037:0.0000370370386204#~%0%0.0694444444444:0.0000444444450944#&amp;lt;p&amp;gt;More than 26 wins too.&amp;lt;/p&amp;gt;~%0%0.0925925925926:0.00000740740832593#&amp;lt;p&amp;gt;Exactly 26 is enough to win.&amp;lt;/p&amp;gt;~%0%0.3125:0.000500000003125#&amp;lt;p&amp;gt;You counted totals, but some totals come up more often. Count outcomes.&amp;lt;/p&amp;gt;~%0%16.2037037037:0.00370370386204#&amp;lt;p&amp;gt;That looks like a percentage. Divide it by 100.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;With 4 6 6, two dice must make 10 or more: 6 of the 36 outcomes. With 6 6, three dice must make 14 or more: 35 of the 216.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 4 6 6: 1/6 (16.667%); 6 6: 35/216 (16.204%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;For each hold, what must the dice that you roll add up to?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;List the ways from the top down: all sixes, then one short of that, and so on. 6 6 5 can fall in three orders.&lt;/p&gt;</text></hint>
</question>
<question type="cloze">
<name><text>Lesson 08, a harder question, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;On your last turn only chance is open, and you need at least 25 points to beat a friend. You have 1 2 4 5 6 and &lt;strong&gt;one&lt;/strong&gt; re-roll left. Holding 4 5 6 gives the highest mean. Find your chance of winning if you hold 4 5 6, and if you hold only 5 6.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;hold 4 5 6: {1:NUMERICAL:%100%0.166666666667:0.000333333334667#~%0%0.0833333333333:0.0000333333341333#&amp;lt;p&amp;gt;More than 25 wins too. Or: Exactly 25 is enough to win.&amp;lt;/p&amp;gt;~%0%0.272727272727:0.000272727275727#&amp;lt;p&amp;gt;You counted totals, but some totals come up more often. Count outcomes.&amp;lt;/p&amp;gt;~%0%16.6666666667:0.0333333334667#&amp;lt;p&amp;gt;That looks like a percentage. Divide it by 100.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;hold 5 6: {1:NUMERICAL:%100%0.162037037037:0.0000370370386204#~%0%0.0694444444444:0.0000444444450944#&amp;lt;p&amp;gt;More than 25 wins too.&amp;lt;/p&amp;gt;~%0%0.0925925925926:0.00000740740832593#&amp;lt;p&amp;gt;Exactly 25 is enough to win.&amp;lt;/p&amp;gt;~%0%0.3125:0.000500000003125#&amp;lt;p&amp;gt;You counted totals, but some totals come up more often. Count outcomes.&amp;lt;/p&amp;gt;~%0%16.2037037037:0.00370370386204#&amp;lt;p&amp;gt;That looks like a percentage. Divide it by 100.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;With 4 5 6, two dice must make 10 or more: 6 of the 36 outcomes. With 5 6, three dice must make 14 or more: 35 of the 216.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 4 5 6: 1/6 (16.667%); 5 6: 35/216 (16.204%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;For each hold, what must the dice that you roll add up to?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;List the ways from the top down: all sixes, then one short of that, and so on. 6 6 5 can fall in three orders.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/10 Given that/Exercise 1</text></category></question>
<question type="numerical">
<name><text>Lesson 10, exercise 1, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;Of 120 students, 34 study French (event F) and 23 study Spanish (event S). These numbers include 7 who study both. One student is chosen at random. Draw a Venn diagram, and find P(F ∪ S).&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.416666666667</text><tolerance>0.000333333337167</tolerance><feedback format="html"><text>&lt;p&gt;The addition rule counts the overlap once.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.475</text><tolerance>0.00000000000475</tolerance><feedback format="html"><text>&lt;p&gt;Those who study both are in each of the two totals, so you counted them twice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.358333333333</text><tolerance>0.000333333336583</tolerance><feedback format="html"><text>&lt;p&gt;That is exactly one of the languages. F ∪ S includes those who study both.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.533333333333</text><tolerance>0.000333333338333</tolerance><feedback format="html"><text>&lt;p&gt;The totals for French and Spanish already include those who study both.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0583333333333</text><tolerance>0.0000333333338833</tolerance><feedback format="html"><text>&lt;p&gt;That is P(F ∩ S). The sign ∪ means “or”.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.420694444444</text><tolerance>0.000305555560207</tolerance><feedback format="html"><text>&lt;p&gt;You multiplied to find the overlap. The question tells you how big it is.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>41.6666666667</text><tolerance>0.0333333337167</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;The circles hold 27 (French only), 7 (both) and 16 (Spanish only), which is 50 of the 120. By the addition rule, that is 34/120 + 23/120 − 7/120.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 5/12 (41.667%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;F ∪ S is everyone inside at least one of the two circles.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Fill in the overlap first. How many does that leave for French only?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 10, exercise 1, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;Of 60 students, 30 study French (event F) and 23 study Spanish (event S). These numbers include 10 who study both. One student is chosen at random. Draw a Venn diagram, and find P(F ∪ S).&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.716666666667</text><tolerance>0.000333333340167</tolerance><feedback format="html"><text>&lt;p&gt;The addition rule counts the overlap once.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.883333333333</text><tolerance>0.000333333341833</tolerance><feedback format="html"><text>&lt;p&gt;Those who study both are in each of the two totals, so you counted them twice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.55</text><tolerance>0.0000000000055</tolerance><feedback format="html"><text>&lt;p&gt;That is exactly one of the languages. F ∪ S includes those who study both.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1.05</text><tolerance>0.0000000000105</tolerance><feedback format="html"><text>&lt;p&gt;The totals for French and Spanish already include those who study both.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.166666666667</text><tolerance>0.000333333334667</tolerance><feedback format="html"><text>&lt;p&gt;That is P(F ∩ S). The sign ∪ means “or”.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.691666666667</text><tolerance>0.000333333339917</tolerance><feedback format="html"><text>&lt;p&gt;You multiplied to find the overlap. The question tells you how big it is.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>71.6666666667</text><tolerance>0.0333333340167</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;The circles hold 20 (French only), 10 (both) and 13 (Spanish only), which is 43 of the 60. By the addition rule, that is 30/60 + 23/60 − 10/60.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 43/60 (71.667%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;F ∪ S is everyone inside at least one of the two circles.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Fill in the overlap first. How many does that leave for French only?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 10, exercise 1, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;Of 100 students, 34 study French (event F) and 20 study Spanish (event S). These numbers include 10 who study both. One student is chosen at random. Draw a Venn diagram, and find P(F ∪ S).&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.44</text><tolerance>0.0000000000044</tolerance><feedback format="html"><text>&lt;p&gt;The addition rule counts the overlap once.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.54</text><tolerance>0.0000000000054</tolerance><feedback format="html"><text>&lt;p&gt;Those who study both are in each of the two totals, so you counted them twice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.34</text><tolerance>0.0000000000034</tolerance><feedback format="html"><text>&lt;p&gt;That is exactly one of the languages. F ∪ S includes those who study both.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.64</text><tolerance>0.0000000000064</tolerance><feedback format="html"><text>&lt;p&gt;The totals for French and Spanish already include those who study both.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.1</text><tolerance>0.000000000001</tolerance><feedback format="html"><text>&lt;p&gt;That is P(F ∩ S). The sign ∪ means “or”.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.472</text><tolerance>0.00000000000472</tolerance><feedback format="html"><text>&lt;p&gt;You multiplied to find the overlap. The question tells you how big it is.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>44</text><tolerance>0.00000000044</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;The circles hold 24 (French only), 10 (both) and 10 (Spanish only), which is 44 of the 100. By the addition rule, that is 34/100 + 20/100 − 10/100.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 11/25 (44%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;F ∪ S is everyone inside at least one of the two circles.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Fill in the overlap first. How many does that leave for French only?&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/10 Given that/Exercise 2</text></category></question>
<question type="numerical">
<name><text>Lesson 10, exercise 2, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;The table shows how 130 students came to college one day. One of them is chosen at random. Given that this student was late, find the probability that they came by bus.&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;travel&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;late&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;on time&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;by bus&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;18&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;37&lt;/td&gt;
&lt;/tr&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;on foot&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;11&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;64&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.620689655172</text><tolerance>0.000310344834207</tolerance><feedback format="html"><text>&lt;p&gt;The condition picks one column, and its total becomes the denominator.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.138461538462</text><tolerance>0.000461538463385</tolerance><feedback format="html"><text>&lt;p&gt;That is P(bus ∩ late), out of everyone. You know that this student was late.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.327272727273</text><tolerance>0.000272727276273</tolerance><feedback format="html"><text>&lt;p&gt;That is P(late | bus). Divide by the total for what you are &lt;em&gt;given&lt;/em&gt;.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.423076923077</text><tolerance>0.0000769230812308</tolerance><feedback format="html"><text>&lt;p&gt;That is P(bus) for all the students. Look only at those who were late.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1.89655172414</text><tolerance>0.00344827587897</tolerance><feedback format="html"><text>&lt;p&gt;The top must count only the bus users who were also late.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>62.0689655172</text><tolerance>0.0310344834207</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;29 students were late, and 18 of those came by bus. So P(bus | late) = 18/29.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 18/29 (62.069%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Cover up every student whom the condition rules out.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Of the students who are left, how many came by bus?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 10, exercise 2, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;The table shows how 113 students came to college one day. One of them is chosen at random. Given that this student was late, find the probability that they came by bus.&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;travel&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;late&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;on time&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;by bus&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;10&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;37&lt;/td&gt;
&lt;/tr&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;on foot&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;11&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;55&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.47619047619</text><tolerance>0.000190476194762</tolerance><feedback format="html"><text>&lt;p&gt;The condition picks one column, and its total becomes the denominator.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0884955752212</text><tolerance>0.00000442477968496</tolerance><feedback format="html"><text>&lt;p&gt;That is P(bus ∩ late), out of everyone. You know that this student was late.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.212765957447</text><tolerance>0.000234042555128</tolerance><feedback format="html"><text>&lt;p&gt;That is P(late | bus). Divide by the total for what you are &lt;em&gt;given&lt;/em&gt;.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.41592920354</text><tolerance>0.0000707964641593</tolerance><feedback format="html"><text>&lt;p&gt;That is P(bus) for all the students. Look only at those who were late.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>2.2380952381</text><tolerance>0.00190476192238</tolerance><feedback format="html"><text>&lt;p&gt;The top must count only the bus users who were also late.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>47.619047619</text><tolerance>0.0190476194762</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;21 students were late, and 10 of those came by bus. So P(bus | late) = 10/21.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 10/21 (47.619%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Cover up every student whom the condition rules out.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Of the students who are left, how many came by bus?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 10, exercise 2, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;The table shows how 102 students came to college one day. One of them is chosen at random. Given that this student was late, find the probability that they came by bus.&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;travel&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;late&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;on time&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;by bus&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;12&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;30&lt;/td&gt;
&lt;/tr&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;on foot&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;5&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;55&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.705882352941</text><tolerance>0.000117647066059</tolerance><feedback format="html"><text>&lt;p&gt;The condition picks one column, and its total becomes the denominator.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.117647058824</text><tolerance>0.000352941177176</tolerance><feedback format="html"><text>&lt;p&gt;That is P(bus ∩ late), out of everyone. You know that this student was late.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.285714285714</text><tolerance>0.000285714288857</tolerance><feedback format="html"><text>&lt;p&gt;That is P(late | bus). Divide by the total for what you are &lt;em&gt;given&lt;/em&gt;.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.411764705882</text><tolerance>0.000235294122118</tolerance><feedback format="html"><text>&lt;p&gt;That is P(bus) for all the students. Look only at those who were late.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>2.47058823529</text><tolerance>0.000588235314706</tolerance><feedback format="html"><text>&lt;p&gt;The top must count only the bus users who were also late.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>70.5882352941</text><tolerance>0.0117647066059</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;17 students were late, and 12 of those came by bus. So P(bus | late) = 12/17.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 12/17 (70.588%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Cover up every student whom the condition rules out.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Of the students who are left, how many came by bus?&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/10 Given that/Exercise 3</text></category></question>
<question type="numerical">
<name><text>Lesson 10, exercise 3, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;Two fair dice each have faces numbered 1 to 6. You roll both. Given that at least one of them shows 6, find the probability that their total is 10 or more.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.454545454545</text><tolerance>0.000454545459545</tolerance><feedback format="html"><text>&lt;p&gt;The sample space shrinks to one row and one column, which share a corner.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.5</text><tolerance>0.000000000005</tolerance><feedback format="html"><text>&lt;p&gt;That is right if you know that the &lt;em&gt;first&lt;/em&gt; die shows 6. It could be either die, and the double must be counted only once.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.138888888889</text><tolerance>0.000111111112389</tolerance><feedback format="html"><text>&lt;p&gt;You divided by all the outcomes. Divide by those that the condition leaves.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.833333333333</text><tolerance>0.000333333341333</tolerance><feedback format="html"><text>&lt;p&gt;You divided by the outcomes with a high total. That is not what you are given.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.166666666667</text><tolerance>0.000333333334667</tolerance><feedback format="html"><text>&lt;p&gt;That is the probability of such a total before you know anything.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.272727272727</text><tolerance>0.000272727275727</tolerance><feedback format="html"><text>&lt;p&gt;“10 or more” includes a total of exactly 10.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>45.4545454545</text><tolerance>0.0454545459545</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;The condition leaves 6 + 6 − 1 = 11 outcomes. The other die must show 4 or more, which gives 3 + 3 − 1 = 5 of them. Divide the second count by the first.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 5/11 (45.455%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Sketch the grid of outcomes, and mark those where at least one die shows 6.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;The double is one outcome, though it lies in both the row and the column.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 10, exercise 3, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;Two fair dice each have faces numbered 1 to 12. You roll both. Given that at least one of them shows 12, find the probability that their total is 15 or more.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.826086956522</text><tolerance>0.0000869565302609</tolerance><feedback format="html"><text>&lt;p&gt;The sample space shrinks to one row and one column, which share a corner.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.833333333333</text><tolerance>0.000333333341333</tolerance><feedback format="html"><text>&lt;p&gt;That is right if you know that the &lt;em&gt;first&lt;/em&gt; die shows 12. It could be either die, and the double must be counted only once.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.131944444444</text><tolerance>0.0000555555573194</tolerance><feedback format="html"><text>&lt;p&gt;You divided by all the outcomes. Divide by those that the condition leaves.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.345454545455</text><tolerance>0.000454545458455</tolerance><feedback format="html"><text>&lt;p&gt;You divided by the outcomes with a high total. That is not what you are given.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.381944444444</text><tolerance>0.0000555555598194</tolerance><feedback format="html"><text>&lt;p&gt;That is the probability of such a total before you know anything.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.739130434783</text><tolerance>0.000130434790391</tolerance><feedback format="html"><text>&lt;p&gt;“15 or more” includes a total of exactly 15.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>82.6086956522</text><tolerance>0.00869565302609</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;The condition leaves 12 + 12 − 1 = 23 outcomes. The other die must show 3 or more, which gives 10 + 10 − 1 = 19 of them. Divide the second count by the first.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 19/23 (82.609%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Sketch the grid of outcomes, and mark those where at least one die shows 12.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;The double is one outcome, though it lies in both the row and the column.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 10, exercise 3, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;Two fair dice each have faces numbered 1 to 10. You roll both. Given that at least one of them shows 10, find the probability that their total is 14 or more.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.684210526316</text><tolerance>0.000210526322842</tolerance><feedback format="html"><text>&lt;p&gt;The sample space shrinks to one row and one column, which share a corner.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.7</text><tolerance>0.000000000007</tolerance><feedback format="html"><text>&lt;p&gt;That is right if you know that the &lt;em&gt;first&lt;/em&gt; die shows 10. It could be either die, and the double must be counted only once.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.13</text><tolerance>0.0000000000013</tolerance><feedback format="html"><text>&lt;p&gt;You divided by all the outcomes. Divide by those that the condition leaves.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.464285714286</text><tolerance>0.000285714290643</tolerance><feedback format="html"><text>&lt;p&gt;You divided by the outcomes with a high total. That is not what you are given.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.28</text><tolerance>0.0000000000028</tolerance><feedback format="html"><text>&lt;p&gt;That is the probability of such a total before you know anything.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.578947368421</text><tolerance>0.0000526315847895</tolerance><feedback format="html"><text>&lt;p&gt;“14 or more” includes a total of exactly 14.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>68.4210526316</text><tolerance>0.0210526322842</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;The condition leaves 10 + 10 − 1 = 19 outcomes. The other die must show 4 or more, which gives 7 + 7 − 1 = 13 of them. Divide the second count by the first.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 13/19 (68.421%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Sketch the grid of outcomes, and mark those where at least one die shows 10.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;The double is one outcome, though it lies in both the row and the column.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/10 Given that/Exercise 4</text></category></question>
<question type="multichoice">
<name><text>Lesson 10, exercise 4, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;Events A and B have P(A) = 0.5, P(B) = 0.2 and P(A ∪ B) = 0.6. Determine whether A and B are independent.&lt;/p&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="0" format="html"><text>&lt;p&gt;They are independent, because they can happen together.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Dependent events can happen together too. It is the &lt;em&gt;size&lt;/em&gt; of the overlap that decides.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100" format="html"><text>&lt;p&gt;They are independent, because P(A ∩ B) = 0.5 × 0.2.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;To test for independence, compare P(A ∩ B) with P(A) × P(B).&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;They are not independent, because P(A ∩ B) ≠ 0.5 × 0.2.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That is the right test. Work out P(A ∩ B) from the addition rule before you compare: it is not P(A ∪ B), and you cannot assume that it is the product.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;They are not independent, because P(A ∩ B) ≠ 0.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;P(A ∩ B) = 0 is the test for &lt;em&gt;mutually exclusive&lt;/em&gt; events, which is another idea.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;P(A ∩ B) = 0.5 + 0.2 − 0.6 = 0.1, and P(A) × P(B) = 0.1. These are equal.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; (b) They are independent, because P(A ∩ B) = 0.5 × 0.2.&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;You are given the union, and the test needs the intersection.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;The addition rule gives P(A ∩ B). Compare it with P(A) × P(B).&lt;/p&gt;</text></hint>
</question>
<question type="multichoice">
<name><text>Lesson 10, exercise 4, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;Events A and B have P(A) = 0.7, P(B) = 0.3 and P(A ∪ B) = 0.79. Determine whether A and B are independent.&lt;/p&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="0" format="html"><text>&lt;p&gt;They are independent, because they can happen together.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Dependent events can happen together too. It is the &lt;em&gt;size&lt;/em&gt; of the overlap that decides.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100" format="html"><text>&lt;p&gt;They are independent, because P(A ∩ B) = 0.7 × 0.3.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;To test for independence, compare P(A ∩ B) with P(A) × P(B).&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;They are not independent, because P(A ∩ B) ≠ 0.7 × 0.3.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That is the right test. Work out P(A ∩ B) from the addition rule before you compare: it is not P(A ∪ B), and you cannot assume that it is the product.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;They are not independent, because P(A ∩ B) ≠ 0.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;P(A ∩ B) = 0 is the test for &lt;em&gt;mutually exclusive&lt;/em&gt; events, which is another idea.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;P(A ∩ B) = 0.7 + 0.3 − 0.79 = 0.21, and P(A) × P(B) = 0.21. These are equal.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; (b) They are independent, because P(A ∩ B) = 0.7 × 0.3.&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;You are given the union, and the test needs the intersection.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;The addition rule gives P(A ∩ B). Compare it with P(A) × P(B).&lt;/p&gt;</text></hint>
</question>
<question type="multichoice">
<name><text>Lesson 10, exercise 4, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;Events A and B have P(A) = 0.7, P(B) = 0.2 and P(A ∪ B) = 0.76. Determine whether A and B are independent.&lt;/p&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="0" format="html"><text>&lt;p&gt;They are independent, because they can happen together.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Dependent events can happen together too. It is the &lt;em&gt;size&lt;/em&gt; of the overlap that decides.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100" format="html"><text>&lt;p&gt;They are independent, because P(A ∩ B) = 0.7 × 0.2.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;To test for independence, compare P(A ∩ B) with P(A) × P(B).&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;They are not independent, because P(A ∩ B) ≠ 0.7 × 0.2.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That is the right test. Work out P(A ∩ B) from the addition rule before you compare: it is not P(A ∪ B), and you cannot assume that it is the product.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;They are not independent, because P(A ∩ B) ≠ 0.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;P(A ∩ B) = 0 is the test for &lt;em&gt;mutually exclusive&lt;/em&gt; events, which is another idea.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;P(A ∩ B) = 0.7 + 0.2 − 0.76 = 0.14, and P(A) × P(B) = 0.14. These are equal.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; (b) They are independent, because P(A ∩ B) = 0.7 × 0.2.&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;You are given the union, and the test needs the intersection.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;The addition rule gives P(A ∩ B). Compare it with P(A) × P(B).&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/10 Given that/Exercise 5</text></category></question>
<question type="numerical">
<name><text>Lesson 10, exercise 5, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;A bag holds 9 red dice and 2 white dice. You take two at random, without replacement. Draw a tree diagram, and find the probability that you get one of each colour.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.327272727273</text><tolerance>0.000272727276273</tolerance><feedback format="html"><text>&lt;p&gt;The second branches of a tree carry conditional probabilities.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.163636363636</text><tolerance>0.000363636365636</tolerance><feedback format="html"><text>&lt;p&gt;That is one path. The colours can come either way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.297520661157</text><tolerance>0.000479338845975</tolerance><feedback format="html"><text>&lt;p&gt;The first die is not put back, so the second comes from a smaller bag.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.148760330579</text><tolerance>0.000239669422488</tolerance><feedback format="html"><text>&lt;p&gt;The bag is smaller for the second die, and the colours can come in either order.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>32.7272727273</text><tolerance>0.0272727276273</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Red then white: 9/11 × 2/10. White then red: 2/11 × 9/10. Add the two paths.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 18/55 (32.727%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;After the first die has gone, how many are left in the bag?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Two paths give one of each colour. Multiply along each, and add.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 10, exercise 5, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;A bag holds 3 red dice and 10 white dice. You take two at random, without replacement. Draw a tree diagram, and find the probability that you get one of each colour.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.384615384615</text><tolerance>0.000384615388846</tolerance><feedback format="html"><text>&lt;p&gt;The second branches of a tree carry conditional probabilities.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.192307692308</text><tolerance>0.000307692309923</tolerance><feedback format="html"><text>&lt;p&gt;That is one path. The colours can come either way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.355029585799</text><tolerance>0.0000295858025503</tolerance><feedback format="html"><text>&lt;p&gt;The first die is not put back, so the second comes from a smaller bag.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.177514792899</text><tolerance>0.000485207102775</tolerance><feedback format="html"><text>&lt;p&gt;The bag is smaller for the second die, and the colours can come in either order.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>38.4615384615</text><tolerance>0.0384615388846</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Red then white: 3/13 × 10/12. White then red: 10/13 × 3/12. Add the two paths.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 5/13 (38.462%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;After the first die has gone, how many are left in the bag?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Two paths give one of each colour. Multiply along each, and add.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 10, exercise 5, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;A bag holds 4 red dice and 5 white dice. You take two at random, without replacement. Draw a tree diagram, and find the probability that you get one of each colour.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.555555555556</text><tolerance>0.000444444449556</tolerance><feedback format="html"><text>&lt;p&gt;The second branches of a tree carry conditional probabilities.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.277777777778</text><tolerance>0.000222222224778</tolerance><feedback format="html"><text>&lt;p&gt;That is one path. The colours can come either way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.493827160494</text><tolerance>0.000172839510938</tolerance><feedback format="html"><text>&lt;p&gt;The first die is not put back, so the second comes from a smaller bag.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.246913580247</text><tolerance>0.0000864197554691</tolerance><feedback format="html"><text>&lt;p&gt;The bag is smaller for the second die, and the colours can come in either order.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>55.5555555556</text><tolerance>0.0444444449556</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Red then white: 4/9 × 5/8. White then red: 5/9 × 4/8. Add the two paths.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 5/9 (55.556%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;After the first die has gone, how many are left in the bag?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Two paths give one of each colour. Multiply along each, and add.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/10 Given that/Exercise 6</text></category></question>
<question type="numerical">
<name><text>Lesson 10, exercise 6, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;In a box of 7 dice, 4 are fair and the rest are loaded. A loaded die shows a six with probability 0.25. You pick a die at random and roll it once. Find the probability that it shows a six.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.202380952381</text><tolerance>0.000380952383024</tolerance><feedback format="html"><text>&lt;p&gt;Total probability weights each case by how likely that case is.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.416666666667</text><tolerance>0.000333333337167</tolerance><feedback format="html"><text>&lt;p&gt;Each of those holds for one kind of die. Multiply it by the probability of picking that kind.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.208333333333</text><tolerance>0.000333333335083</tolerance><feedback format="html"><text>&lt;p&gt;A plain average would need equal numbers of fair and loaded dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.107142857143</text><tolerance>0.000142857144071</tolerance><feedback format="html"><text>&lt;p&gt;A fair die can show a six too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.214285714286</text><tolerance>0.000285714288143</tolerance><feedback format="html"><text>&lt;p&gt;Check which number counts the fair dice, and which the loaded ones.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>20.2380952381</text><tolerance>0.0380952383024</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;P(six) = P(loaded) × P(six | loaded) + P(fair) × P(six | fair) = 3/7 × 0.25 + 4/7 × 1/6.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 17/84 (20.238%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Draw a tree: first the kind of die, and then six or not.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Two paths end in a six. Multiply along each, and add.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 10, exercise 6, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;In a box of 7 dice, 5 are fair and the rest are loaded. A loaded die shows a six with probability 0.25. You pick a die at random and roll it once. Find the probability that it shows a six.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.190476190476</text><tolerance>0.000476190477905</tolerance><feedback format="html"><text>&lt;p&gt;Total probability weights each case by how likely that case is.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.416666666667</text><tolerance>0.000333333337167</tolerance><feedback format="html"><text>&lt;p&gt;Each of those holds for one kind of die. Multiply it by the probability of picking that kind.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.208333333333</text><tolerance>0.000333333335083</tolerance><feedback format="html"><text>&lt;p&gt;A plain average would need equal numbers of fair and loaded dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0714285714286</text><tolerance>0.0000285714293143</tolerance><feedback format="html"><text>&lt;p&gt;A fair die can show a six too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.22619047619</text><tolerance>0.000190476192262</tolerance><feedback format="html"><text>&lt;p&gt;Check which number counts the fair dice, and which the loaded ones.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>19.0476190476</text><tolerance>0.0476190477905</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;P(six) = P(loaded) × P(six | loaded) + P(fair) × P(six | fair) = 2/7 × 0.25 + 5/7 × 1/6.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 4/21 (19.048%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Draw a tree: first the kind of die, and then six or not.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Two paths end in a six. Multiply along each, and add.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 10, exercise 6, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;In a box of 10 dice, 9 are fair and the rest are loaded. A loaded die shows a six with probability 0.25. You pick a die at random and roll it once. Find the probability that it shows a six.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.175</text><tolerance>0.00000000000175</tolerance><feedback format="html"><text>&lt;p&gt;Total probability weights each case by how likely that case is.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.416666666667</text><tolerance>0.000333333337167</tolerance><feedback format="html"><text>&lt;p&gt;Each of those holds for one kind of die. Multiply it by the probability of picking that kind.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.208333333333</text><tolerance>0.000333333335083</tolerance><feedback format="html"><text>&lt;p&gt;A plain average would need equal numbers of fair and loaded dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.025</text><tolerance>0.00000000000025</tolerance><feedback format="html"><text>&lt;p&gt;A fair die can show a six too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.241666666667</text><tolerance>0.000333333335417</tolerance><feedback format="html"><text>&lt;p&gt;Check which number counts the fair dice, and which the loaded ones.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>17.5</text><tolerance>0.000000000175</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;P(six) = P(loaded) × P(six | loaded) + P(fair) × P(six | fair) = 1/10 × 0.25 + 9/10 × 1/6.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 7/40 (17.5%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Draw a tree: first the kind of die, and then six or not.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Two paths end in a six. Multiply along each, and add.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/10 Given that/Exercise 7</text></category></question>
<question type="numerical">
<name><text>Lesson 10, exercise 7, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;One die in 8 is loaded, and shows a six with probability 2/3. The rest are fair. You pick a die at random, roll it 3 times, and get a six every time. Find the probability that it is loaded.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.901408450704</text><tolerance>0.000408450713014</tolerance><feedback format="html"><text>&lt;p&gt;Bayes&#39; theorem: the path that you want, over all the paths that fit the evidence.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.984615384615</text><tolerance>0.000384615394846</tolerance><feedback format="html"><text>&lt;p&gt;That would be right if half of all dice were loaded. They are rarer than that.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.296296296296</text><tolerance>0.000296296298963</tolerance><feedback format="html"><text>&lt;p&gt;That is P(these rolls | loaded). You want P(loaded | these rolls).&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.037037037037</text><tolerance>0.0000370370373704</tolerance><feedback format="html"><text>&lt;p&gt;That is one path. Divide it by the total probability of these rolls.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.363636363636</text><tolerance>0.000363636367636</tolerance><feedback format="html"><text>&lt;p&gt;That is the belief after one six, and you have seen 3.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.99537037037</text><tolerance>0.000370370379954</tolerance><feedback format="html"><text>&lt;p&gt;That is how often a fair die fails to do this. It is not the probability that this die is loaded.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.125</text><tolerance>0.00000000000125</tolerance><feedback format="html"><text>&lt;p&gt;That is the prior, before you saw any rolls.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>90.1408450704</text><tolerance>0.0408450713014</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;The loaded path is 1/8 × 8/27 = 1/27. The fair path is 7/8 × 1/216 = 7/1728. Divide the loaded path by the sum of the two.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 64/71 (90.141%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Two paths lead to these rolls: one through a loaded die, and one through a fair die.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Find each path as prior × likelihood. What share of their total is the loaded path?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 10, exercise 7, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;One die in 25 is loaded, and shows a six with probability 1/3. The rest are fair. You pick a die at random, roll it 2 times, and get a six every time. Find the probability that it is loaded.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.142857142857</text><tolerance>0.000142857144429</tolerance><feedback format="html"><text>&lt;p&gt;Bayes&#39; theorem: the path that you want, over all the paths that fit the evidence.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.8</text><tolerance>0.000000000008</tolerance><feedback format="html"><text>&lt;p&gt;That would be right if half of all dice were loaded. They are rarer than that.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.111111111111</text><tolerance>0.000111111112111</tolerance><feedback format="html"><text>&lt;p&gt;That is P(these rolls | loaded). You want P(loaded | these rolls).&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.00444444444444</text><tolerance>0.00000444444448444</tolerance><feedback format="html"><text>&lt;p&gt;That is one path. Divide it by the total probability of these rolls.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0769230769231</text><tolerance>0.0000230769238692</tolerance><feedback format="html"><text>&lt;p&gt;That is the belief after one six, and you have seen 2.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.972222222222</text><tolerance>0.000222222231722</tolerance><feedback format="html"><text>&lt;p&gt;That is how often a fair die fails to do this. It is not the probability that this die is loaded.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.04</text><tolerance>0.0000000000004</tolerance><feedback format="html"><text>&lt;p&gt;That is the prior, before you saw any rolls.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>14.2857142857</text><tolerance>0.0142857144429</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;The loaded path is 1/25 × 1/9 = 1/225. The fair path is 24/25 × 1/36 = 2/75. Divide the loaded path by the sum of the two.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 1/7 (14.286%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Two paths lead to these rolls: one through a loaded die, and one through a fair die.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Find each path as prior × likelihood. What share of their total is the loaded path?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 10, exercise 7, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;One die in 8 is loaded, and shows a six with probability 1/3. The rest are fair. You pick a die at random, roll it 2 times, and get a six every time. Find the probability that it is loaded.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.363636363636</text><tolerance>0.000363636367636</tolerance><feedback format="html"><text>&lt;p&gt;Bayes&#39; theorem: the path that you want, over all the paths that fit the evidence.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.8</text><tolerance>0.000000000008</tolerance><feedback format="html"><text>&lt;p&gt;That would be right if half of all dice were loaded. They are rarer than that.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.111111111111</text><tolerance>0.000111111112111</tolerance><feedback format="html"><text>&lt;p&gt;That is P(these rolls | loaded). You want P(loaded | these rolls).&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0138888888889</text><tolerance>0.0000111111112389</tolerance><feedback format="html"><text>&lt;p&gt;That is one path. Divide it by the total probability of these rolls.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.222222222222</text><tolerance>0.000222222224222</tolerance><feedback format="html"><text>&lt;p&gt;That is the belief after one six, and you have seen 2.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.972222222222</text><tolerance>0.000222222231722</tolerance><feedback format="html"><text>&lt;p&gt;That is how often a fair die fails to do this. It is not the probability that this die is loaded.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.125</text><tolerance>0.00000000000125</tolerance><feedback format="html"><text>&lt;p&gt;That is the prior, before you saw any rolls.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>36.3636363636</text><tolerance>0.0363636367636</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;The loaded path is 1/8 × 1/9 = 1/72. The fair path is 7/8 × 1/36 = 7/288. Divide the loaded path by the sum of the two.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 4/11 (36.364%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Two paths lead to these rolls: one through a loaded die, and one through a fair die.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Find each path as prior × likelihood. What share of their total is the loaded path?&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/10 Given that/Exercise 8</text></category></question>
<question type="numerical">
<name><text>Lesson 10, exercise 8, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;A disease affects 4% of a population. A screening test is positive for 90% of people who have the disease, and negative for 80% of people who do not. A person chosen at random tests positive. Find the probability that this person has the disease.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.157894736842</text><tolerance>0.000105263159579</tolerance><feedback format="html"><text>&lt;p&gt;The healthy are so many that their false positives matter.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.9</text><tolerance>0.000000000009</tolerance><feedback format="html"><text>&lt;p&gt;That is P(positive | disease). You want P(disease | positive).&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.036</text><tolerance>0.00000000000036</tolerance><feedback format="html"><text>&lt;p&gt;That is P(disease ∩ positive). Divide by P(positive).&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.228</text><tolerance>0.00000000000228</tolerance><feedback format="html"><text>&lt;p&gt;That is P(positive). What share of it comes from people with the disease?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.818181818182</text><tolerance>0.000181818190182</tolerance><feedback format="html"><text>&lt;p&gt;You left out how rare the disease is. Each path starts with that branch.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.044776119403</text><tolerance>0.0000238805974478</tolerance><feedback format="html"><text>&lt;p&gt;80% of healthy people test &lt;em&gt;negative&lt;/em&gt;. You need those who test positive.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.1875</text><tolerance>0.000500000001875</tolerance><feedback format="html"><text>&lt;p&gt;The denominator is &lt;em&gt;all&lt;/em&gt; the positives, true and false.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>15.7894736842</text><tolerance>0.0105263159579</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;P(positive) = 0.04 × 0.9 + 0.96 × 0.2 = 0.228. So P(disease | positive) = 0.036 ÷ 0.228.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 3/19 (15.789%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Draw a tree: disease or not, and then positive or negative. Which paths are positive?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Find P(positive) by adding two paths. Then divide the path with the disease by it.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 10, exercise 8, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;A disease affects 10% of a population. A screening test is positive for 95% of people who have the disease, and negative for 96% of people who do not. A person chosen at random tests positive. Find the probability that this person has the disease.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.725190839695</text><tolerance>0.000190839702252</tolerance><feedback format="html"><text>&lt;p&gt;The healthy are so many that their false positives matter.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.95</text><tolerance>0.0000000000095</tolerance><feedback format="html"><text>&lt;p&gt;That is P(positive | disease). You want P(disease | positive).&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.095</text><tolerance>0.00000000000095</tolerance><feedback format="html"><text>&lt;p&gt;That is P(disease ∩ positive). Divide by P(positive).&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.131</text><tolerance>0.00000000000131</tolerance><feedback format="html"><text>&lt;p&gt;That is P(positive). What share of it comes from people with the disease?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.959595959596</text><tolerance>0.000404040413596</tolerance><feedback format="html"><text>&lt;p&gt;You left out how rare the disease is. Each path starts with that branch.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0990615224192</text><tolerance>0.0000384775817906</tolerance><feedback format="html"><text>&lt;p&gt;96% of healthy people test &lt;em&gt;negative&lt;/em&gt;. You need those who test positive.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>2.63888888889</text><tolerance>0.00111111113639</tolerance><feedback format="html"><text>&lt;p&gt;The denominator is &lt;em&gt;all&lt;/em&gt; the positives, true and false.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>72.5190839695</text><tolerance>0.0190839702252</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;P(positive) = 0.1 × 0.95 + 0.9 × 0.04 = 0.131. So P(disease | positive) = 0.095 ÷ 0.131.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 95/131 (72.519%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Draw a tree: disease or not, and then positive or negative. Which paths are positive?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Find P(positive) by adding two paths. Then divide the path with the disease by it.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 10, exercise 8, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;A disease affects 4% of a population. A screening test is positive for 95% of people who have the disease, and negative for 96% of people who do not. A person chosen at random tests positive. Find the probability that this person has the disease.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.497382198953</text><tolerance>0.000382198957974</tolerance><feedback format="html"><text>&lt;p&gt;The healthy are so many that their false positives matter.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.95</text><tolerance>0.0000000000095</tolerance><feedback format="html"><text>&lt;p&gt;That is P(positive | disease). You want P(disease | positive).&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.038</text><tolerance>0.00000000000038</tolerance><feedback format="html"><text>&lt;p&gt;That is P(disease ∩ positive). Divide by P(positive).&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0764</text><tolerance>0.000000000000764</tolerance><feedback format="html"><text>&lt;p&gt;That is P(positive). What share of it comes from people with the disease?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.959595959596</text><tolerance>0.000404040413596</tolerance><feedback format="html"><text>&lt;p&gt;You left out how rare the disease is. Each path starts with that branch.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0395998332639</text><tolerance>0.000000166736495998</tolerance><feedback format="html"><text>&lt;p&gt;96% of healthy people test &lt;em&gt;negative&lt;/em&gt;. You need those who test positive.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.989583333333</text><tolerance>0.000416666676896</tolerance><feedback format="html"><text>&lt;p&gt;The denominator is &lt;em&gt;all&lt;/em&gt; the positives, true and false.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>49.7382198953</text><tolerance>0.0382198957974</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;P(positive) = 0.04 × 0.95 + 0.96 × 0.04 = 0.0764. So P(disease | positive) = 0.038 ÷ 0.0764.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 95/191 (49.738%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Draw a tree: disease or not, and then positive or negative. Which paths are positive?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Find P(positive) by adding two paths. Then divide the path with the disease by it.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/10 Given that/Exercise 9</text></category></question>
<question type="numerical">
<name><text>Lesson 10, exercise 9, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;A factory makes bolts on three machines. Machine A makes 40% of them, machine B makes 30%, and machine C makes the rest. The proportions of their bolts that are defective are 2%, 3% and 8% respectively. A bolt is selected at random. Given that it is defective, find the probability that it was &lt;strong&gt;not&lt;/strong&gt; made by machine A.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.80487804878</text><tolerance>0.000121951228049</tolerance><feedback format="html"><text>&lt;p&gt;With three cases, Bayes&#39; theorem has three paths in its denominator.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.19512195122</text><tolerance>0.000121951221951</tolerance><feedback format="html"><text>&lt;p&gt;That is the probability that machine A &lt;em&gt;did&lt;/em&gt; make it. One step more.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.033</text><tolerance>0.00000000000033</tolerance><feedback format="html"><text>&lt;p&gt;That is out of all bolts. You know that this one is defective.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.6</text><tolerance>0.000000000006</tolerance><feedback format="html"><text>&lt;p&gt;That is the probability before you learn that the bolt is defective.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.846153846154</text><tolerance>0.000153846162462</tolerance><feedback format="html"><text>&lt;p&gt;The machines make different numbers of bolts. Weight each rate by that share.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.041</text><tolerance>0.00000000000041</tolerance><feedback format="html"><text>&lt;p&gt;That is P(defective), which you divide by.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>80.487804878</text><tolerance>0.0121951228049</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;P(defective) = 0.4 × 0.02 + 0.3 × 0.03 + 0.3 × 0.08 = 0.041. Without machine A, the paths add up to 0.033. Divide that by 0.041.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 33/41 (80.488%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Find P(defective) first. Three paths lead to it.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Add the paths that do not go through machine A, and divide by P(defective).&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 10, exercise 9, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;A factory makes bolts on three machines. Machine A makes 40% of them, machine B makes 30%, and machine C makes the rest. The proportions of their bolts that are defective are 2%, 3% and 8% respectively. A bolt is selected at random. Given that it is defective, find the probability that it was &lt;strong&gt;not&lt;/strong&gt; made by machine B.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.780487804878</text><tolerance>0.000487804885805</tolerance><feedback format="html"><text>&lt;p&gt;With three cases, Bayes&#39; theorem has three paths in its denominator.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.219512195122</text><tolerance>0.000487804880195</tolerance><feedback format="html"><text>&lt;p&gt;That is the probability that machine B &lt;em&gt;did&lt;/em&gt; make it. One step more.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.032</text><tolerance>0.00000000000032</tolerance><feedback format="html"><text>&lt;p&gt;That is out of all bolts. You know that this one is defective.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.7</text><tolerance>0.000000000007</tolerance><feedback format="html"><text>&lt;p&gt;That is the probability before you learn that the bolt is defective.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.769230769231</text><tolerance>0.000230769238692</tolerance><feedback format="html"><text>&lt;p&gt;The machines make different numbers of bolts. Weight each rate by that share.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.041</text><tolerance>0.00000000000041</tolerance><feedback format="html"><text>&lt;p&gt;That is P(defective), which you divide by.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>78.0487804878</text><tolerance>0.0487804885805</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;P(defective) = 0.4 × 0.02 + 0.3 × 0.03 + 0.3 × 0.08 = 0.041. Without machine B, the paths add up to 0.032. Divide that by 0.041.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 32/41 (78.049%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Find P(defective) first. Three paths lead to it.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Add the paths that do not go through machine B, and divide by P(defective).&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 10, exercise 9, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;A factory makes bolts on three machines. Machine A makes 40% of them, machine B makes 20%, and machine C makes the rest. The proportions of their bolts that are defective are 2%, 3% and 5% respectively. A bolt is selected at random. Given that it is defective, find the probability that it was &lt;strong&gt;not&lt;/strong&gt; made by machine B.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.823529411765</text><tolerance>0.000470588243235</tolerance><feedback format="html"><text>&lt;p&gt;With three cases, Bayes&#39; theorem has three paths in its denominator.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.176470588235</text><tolerance>0.000470588236765</tolerance><feedback format="html"><text>&lt;p&gt;That is the probability that machine B &lt;em&gt;did&lt;/em&gt; make it. One step more.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.028</text><tolerance>0.00000000000028</tolerance><feedback format="html"><text>&lt;p&gt;That is out of all bolts. You know that this one is defective.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.8</text><tolerance>0.000000000008</tolerance><feedback format="html"><text>&lt;p&gt;That is the probability before you learn that the bolt is defective.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.7</text><tolerance>0.000000000007</tolerance><feedback format="html"><text>&lt;p&gt;The machines make different numbers of bolts. Weight each rate by that share.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.034</text><tolerance>0.00000000000034</tolerance><feedback format="html"><text>&lt;p&gt;That is P(defective), which you divide by.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>82.3529411765</text><tolerance>0.0470588243235</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;P(defective) = 0.4 × 0.02 + 0.2 × 0.03 + 0.4 × 0.05 = 0.034. Without machine B, the paths add up to 0.028. Divide that by 0.034.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 14/17 (82.353%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Find P(defective) first. Three paths lead to it.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Add the paths that do not go through machine B, and divide by P(defective).&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/10 Given that/A harder question</text></category></question>
<question type="numerical">
<name><text>Lesson 10, a harder question, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;One die in 20 is loaded, and shows a six half the time. The rest are fair. You pick a die at random and roll it 3 times. Given that every roll before the last is a six, find the probability that the last is a six too.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.27380952381</text><tolerance>0.000190476192738</tolerance><feedback format="html"><text>&lt;p&gt;The rolls are independent once you know the die. Until then, each tells you about it.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.183333333333</text><tolerance>0.000333333334833</tolerance><feedback format="html"><text>&lt;p&gt;That suits the first roll. The sixes since then have changed what you believe.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.166666666667</text><tolerance>0.000333333334667</tolerance><feedback format="html"><text>&lt;p&gt;The die has no memory, but it may be loaded.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.5</text><tolerance>0.000000000005</tolerance><feedback format="html"><text>&lt;p&gt;The die may still be a fair one.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.321428571429</text><tolerance>0.000428571432214</tolerance><feedback format="html"><text>&lt;p&gt;That is the probability that it is loaded. Now use it for the last roll.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0106481481481</text><tolerance>0.0000481481482065</tolerance><feedback format="html"><text>&lt;p&gt;That is the whole run of sixes. The earlier ones have already happened.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>27.380952381</text><tolerance>0.0190476192738</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;By Bayes&#39; theorem the die is loaded with probability 9/28. So the last roll is a six with probability 9/28 × 1/2 + 19/28 × 1/6.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 23/84 (27.381%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;First find the probability that the die is loaded, given the earlier rolls.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Use that in place of the prior, and find the total probability of a six.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 10, a harder question, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;One die in 20 is loaded, and shows a six half the time. The rest are fair. You pick a die at random and roll it 2 times. Given that every roll before the last is a six, find the probability that the last is a six too.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.212121212121</text><tolerance>0.000121212123121</tolerance><feedback format="html"><text>&lt;p&gt;The rolls are independent once you know the die. Until then, each tells you about it.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.183333333333</text><tolerance>0.000333333334833</tolerance><feedback format="html"><text>&lt;p&gt;That suits the first roll. The sixes since then have changed what you believe.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.166666666667</text><tolerance>0.000333333334667</tolerance><feedback format="html"><text>&lt;p&gt;The die has no memory, but it may be loaded.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.5</text><tolerance>0.000000000005</tolerance><feedback format="html"><text>&lt;p&gt;The die may still be a fair one.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.136363636364</text><tolerance>0.000363636365364</tolerance><feedback format="html"><text>&lt;p&gt;That is the probability that it is loaded. Now use it for the last roll.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0388888888889</text><tolerance>0.0000111111114889</tolerance><feedback format="html"><text>&lt;p&gt;That is the whole run of sixes. The earlier ones have already happened.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>21.2121212121</text><tolerance>0.0121212123121</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;By Bayes&#39; theorem the die is loaded with probability 3/22. So the last roll is a six with probability 3/22 × 1/2 + 19/22 × 1/6.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 7/33 (21.212%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;First find the probability that the die is loaded, given the earlier rolls.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Use that in place of the prior, and find the total probability of a six.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 10, a harder question, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;One die in 4 is loaded, and shows a six half the time. The rest are fair. You pick a die at random and roll it 4 times. Given that every roll before the last is a six, find the probability that the last is a six too.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.466666666667</text><tolerance>0.000333333337667</tolerance><feedback format="html"><text>&lt;p&gt;The rolls are independent once you know the die. Until then, each tells you about it.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.25</text><tolerance>0.0000000000025</tolerance><feedback format="html"><text>&lt;p&gt;That suits the first roll. The sixes since then have changed what you believe.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.166666666667</text><tolerance>0.000333333334667</tolerance><feedback format="html"><text>&lt;p&gt;The die has no memory, but it may be loaded.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.5</text><tolerance>0.000000000005</tolerance><feedback format="html"><text>&lt;p&gt;The die may still be a fair one.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.9</text><tolerance>0.000000000009</tolerance><feedback format="html"><text>&lt;p&gt;That is the probability that it is loaded. Now use it for the last roll.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0162037037037</text><tolerance>0.00000370370386204</tolerance><feedback format="html"><text>&lt;p&gt;That is the whole run of sixes. The earlier ones have already happened.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>46.6666666667</text><tolerance>0.0333333337667</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;By Bayes&#39; theorem the die is loaded with probability 9/10. So the last roll is a six with probability 9/10 × 1/2 + 1/10 × 1/6.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 7/15 (46.667%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;First find the probability that the die is loaded, given the earlier rolls.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Use that in place of the prior, and find the total probability of a six.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/11 Counting successes/Exercise 1</text></category></question>
<question type="cloze">
<name><text>Lesson 11, exercise 1, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;A spinner at a fair pays a prize of X tokens, with this probability distribution. Work out k, and then find E(X) and Var(X).&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;x&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;0&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;3&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;4&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;P(X = x)&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.45&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.2&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.2&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;k&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;E(X): {1:NUMERICAL:%100%1.4:0.000000000014#~%0%2:0.00000000002#&amp;lt;p&amp;gt;The prizes are not equally likely. Multiply each by its probability.&amp;lt;/p&amp;gt;~%0%0.8:0.000000000008#&amp;lt;p&amp;gt;The prize of 4 counts too. Find k first.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;Var(X): {1:NUMERICAL:%100%2.44:0.0000000000244#~%0%4.4:0.000000000044#&amp;lt;p&amp;gt;That is E(X²). The variance is less than that, by the square of the mean.&amp;lt;/p&amp;gt;~%0%3:0.00000000003#&amp;lt;p&amp;gt;Take the &amp;lt;em&amp;gt;square&amp;lt;/em&amp;gt; of the mean from E(X²).&amp;lt;/p&amp;gt;~%0%1.56204993518:0.00204993519562#&amp;lt;p&amp;gt;That is the standard deviation. The variance has no square root.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;k = 0.15. E(X) = 0 × 0.45 + 1 × 0.2 + 3 × 0.2 + 4 × 0.15 = 1.4. With each value squared, E(X²) = 4.4. So Var(X) = 4.4 − 1.4².&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; E(X): 1.4; Var(X): 2.44&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The four probabilities add up to 1. For E(X), multiply each value by its probability.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Find E(X²) in the same way, from the squared values. Then take off the mean squared.&lt;/p&gt;</text></hint>
</question>
<question type="cloze">
<name><text>Lesson 11, exercise 1, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;A spinner at a fair pays a prize of X tokens, with this probability distribution. Work out k, and then find E(X) and Var(X).&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;x&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;0&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;3&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;4&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;P(X = x)&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.4&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.2&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.2&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;k&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;E(X): {1:NUMERICAL:%100%1.6:0.000000000016#~%0%2:0.00000000002#&amp;lt;p&amp;gt;The prizes are not equally likely. Multiply each by its probability.&amp;lt;/p&amp;gt;~%0%0.8:0.000000000008#&amp;lt;p&amp;gt;The prize of 4 counts too. Find k first.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;Var(X): {1:NUMERICAL:%100%2.64:0.0000000000264#~%0%5.2:0.000000000052#&amp;lt;p&amp;gt;That is E(X²). The variance is less than that, by the square of the mean.&amp;lt;/p&amp;gt;~%0%3.6:0.000000000036#&amp;lt;p&amp;gt;Take the &amp;lt;em&amp;gt;square&amp;lt;/em&amp;gt; of the mean from E(X²).&amp;lt;/p&amp;gt;~%0%1.62480768093:0.00480768094625#&amp;lt;p&amp;gt;That is the standard deviation. The variance has no square root.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;k = 0.2. E(X) = 0 × 0.4 + 1 × 0.2 + 3 × 0.2 + 4 × 0.2 = 1.6. With each value squared, E(X²) = 5.2. So Var(X) = 5.2 − 1.6².&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; E(X): 1.6; Var(X): 2.64&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The four probabilities add up to 1. For E(X), multiply each value by its probability.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Find E(X²) in the same way, from the squared values. Then take off the mean squared.&lt;/p&gt;</text></hint>
</question>
<question type="cloze">
<name><text>Lesson 11, exercise 1, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;A spinner at a fair pays a prize of X tokens, with this probability distribution. Work out k, and then find E(X) and Var(X).&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;x&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;0&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;3&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;4&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;P(X = x)&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.4&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.3&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.2&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;k&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;E(X): {1:NUMERICAL:%100%1.3:0.000000000013#~%0%2:0.00000000002#&amp;lt;p&amp;gt;The prizes are not equally likely. Multiply each by its probability.&amp;lt;/p&amp;gt;~%0%0.9:0.000000000009#&amp;lt;p&amp;gt;The prize of 4 counts too. Find k first.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;Var(X): {1:NUMERICAL:%100%2.01:0.0000000000201#~%0%3.7:0.000000000037#&amp;lt;p&amp;gt;That is E(X²). The variance is less than that, by the square of the mean.&amp;lt;/p&amp;gt;~%0%2.4:0.000000000024#&amp;lt;p&amp;gt;Take the &amp;lt;em&amp;gt;square&amp;lt;/em&amp;gt; of the mean from E(X²).&amp;lt;/p&amp;gt;~%0%1.41774468788:0.00225531213418#&amp;lt;p&amp;gt;That is the standard deviation. The variance has no square root.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;k = 0.1. E(X) = 0 × 0.4 + 1 × 0.3 + 3 × 0.2 + 4 × 0.1 = 1.3. With each value squared, E(X²) = 3.7. So Var(X) = 3.7 − 1.3².&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; E(X): 1.3; Var(X): 2.01&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The four probabilities add up to 1. For E(X), multiply each value by its probability.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Find E(X²) in the same way, from the squared values. Then take off the mean squared.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/11 Counting successes/Exercise 2</text></category></question>
<question type="numerical">
<name><text>Lesson 11, exercise 2, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;X and Y are independent random variables, with standard deviations 6 and 2 respectively. Find Var(3X − Y + 7).&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>328</text><tolerance>0.00000000328</tolerance><feedback format="html"><text>&lt;p&gt;A multiplier is squared, a constant does nothing, and independent variances add.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>320</text><tolerance>0.0000000032</tolerance><feedback format="html"><text>&lt;p&gt;Taking away something uncertain makes you &lt;em&gt;less&lt;/em&gt; sure of the result.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>112</text><tolerance>0.00000000112</tolerance><feedback format="html"><text>&lt;p&gt;3X stretches every gap, and a variance is made of &lt;em&gt;squared&lt;/em&gt; gaps.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>335</text><tolerance>0.00000000335</tolerance><feedback format="html"><text>&lt;p&gt;Adding 7 moves every value alike, and leaves the spread as it was.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>56</text><tolerance>0.00000000056</tolerance><feedback format="html"><text>&lt;p&gt;You are given standard deviations. Square them to get the variances.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>111</text><tolerance>0.00000000111</tolerance><feedback format="html"><text>&lt;p&gt;That is how means combine. Variances have rules of their own.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>18.1107702763</text><tolerance>0.0107702764811</tolerance><feedback format="html"><text>&lt;p&gt;That is the standard deviation. The question asks for the variance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Var(3X) = 3² × 36 = 324. Taking away Y &lt;em&gt;adds&lt;/em&gt; its variance of 4, and the 7 changes nothing.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 328&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The rules are for variances, so square the standard deviations first.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Take the three terms one at a time. Does taking Y away make the result less variable?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 11, exercise 2, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;X and Y are independent random variables, with standard deviations 4 and 5 respectively. Find Var(3X − Y + 7).&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>169</text><tolerance>0.00000000169</tolerance><feedback format="html"><text>&lt;p&gt;A multiplier is squared, a constant does nothing, and independent variances add.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>119</text><tolerance>0.00000000119</tolerance><feedback format="html"><text>&lt;p&gt;Taking away something uncertain makes you &lt;em&gt;less&lt;/em&gt; sure of the result.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>73</text><tolerance>0.00000000073</tolerance><feedback format="html"><text>&lt;p&gt;3X stretches every gap, and a variance is made of &lt;em&gt;squared&lt;/em&gt; gaps.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>176</text><tolerance>0.00000000176</tolerance><feedback format="html"><text>&lt;p&gt;Adding 7 moves every value alike, and leaves the spread as it was.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>41</text><tolerance>0.00000000041</tolerance><feedback format="html"><text>&lt;p&gt;You are given standard deviations. Square them to get the variances.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>30</text><tolerance>0.0000000003</tolerance><feedback format="html"><text>&lt;p&gt;That is how means combine. Variances have rules of their own.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>13</text><tolerance>0.00000000013</tolerance><feedback format="html"><text>&lt;p&gt;That is the standard deviation. The question asks for the variance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Var(3X) = 3² × 16 = 144. Taking away Y &lt;em&gt;adds&lt;/em&gt; its variance of 25, and the 7 changes nothing.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 169&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The rules are for variances, so square the standard deviations first.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Take the three terms one at a time. Does taking Y away make the result less variable?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 11, exercise 2, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;X and Y are independent random variables, with standard deviations 4 and 2 respectively. Find Var(4X − Y + 7).&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>260</text><tolerance>0.0000000026</tolerance><feedback format="html"><text>&lt;p&gt;A multiplier is squared, a constant does nothing, and independent variances add.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>252</text><tolerance>0.00000000252</tolerance><feedback format="html"><text>&lt;p&gt;Taking away something uncertain makes you &lt;em&gt;less&lt;/em&gt; sure of the result.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>68</text><tolerance>0.00000000068</tolerance><feedback format="html"><text>&lt;p&gt;4X stretches every gap, and a variance is made of &lt;em&gt;squared&lt;/em&gt; gaps.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>267</text><tolerance>0.00000000267</tolerance><feedback format="html"><text>&lt;p&gt;Adding 7 moves every value alike, and leaves the spread as it was.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>66</text><tolerance>0.00000000066</tolerance><feedback format="html"><text>&lt;p&gt;You are given standard deviations. Square them to get the variances.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>67</text><tolerance>0.00000000067</tolerance><feedback format="html"><text>&lt;p&gt;That is how means combine. Variances have rules of their own.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>16.1245154966</text><tolerance>0.0245154967612</tolerance><feedback format="html"><text>&lt;p&gt;That is the standard deviation. The question asks for the variance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Var(4X) = 4² × 16 = 256. Taking away Y &lt;em&gt;adds&lt;/em&gt; its variance of 4, and the 7 changes nothing.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 260&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The rules are for variances, so square the standard deviations first.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Take the three terms one at a time. Does taking Y away make the result less variable?&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/11 Counting successes/Exercise 3</text></category></question>
<question type="numerical">
<name><text>Lesson 11, exercise 3, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll 7 fair dice, each with faces numbered 1 to 4. Find the probability that exactly 3 of them show a 1.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.173034667969</text><tolerance>0.0000346679707303</tolerance><feedback format="html"><text>&lt;p&gt;It is the number of paths, times the probability of each.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.00494384765625</text><tolerance>0.00000384765629944</tolerance><feedback format="html"><text>&lt;p&gt;That is one order. The 1s could be on other dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.546875</text><tolerance>0.000125000005469</tolerance><feedback format="html"><text>&lt;p&gt;The other dice must &lt;em&gt;not&lt;/em&gt; show a 1, and that has a probability too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0576782226563</text><tolerance>0.0000217773442768</tolerance><feedback format="html"><text>&lt;p&gt;The powers are the wrong way round. The power of p is the number of successes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.929443359375</text><tolerance>0.000443359384294</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X ≤ 3), the cumulative probability. You want a single bar.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.015625</text><tolerance>0.0000250000001563</tolerance><feedback format="html"><text>&lt;p&gt;That is the probability for just 3 dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>17.3034667969</text><tolerance>0.00346679707303</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;P(X = 3) = C(7, 3) × \((1/4)^3\) × \((3/4)^{4}\), and C(7, 3) = 35.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 2835/16384 (17.303%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The count is binomial. What are n and p?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;One path has 3 successes and 4 failures. How many such paths are there?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 11, exercise 3, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll 12 fair dice, each with faces numbered 1 to 6. Find the probability that exactly 2 of them show a 1.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.296093568631</text><tolerance>0.0000935686339609</tolerance><feedback format="html"><text>&lt;p&gt;It is the number of paths, times the probability of each.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.00448626619138</text><tolerance>0.00000373380866486</tolerance><feedback format="html"><text>&lt;p&gt;That is one order. The 1s could be on other dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1.83333333333</text><tolerance>0.00333333334833</tolerance><feedback format="html"><text>&lt;p&gt;The other dice must &lt;em&gt;not&lt;/em&gt; show a 1, and that has a probability too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.000000757999535696</text><tolerance>0.000000000000464311579995</tolerance><feedback format="html"><text>&lt;p&gt;The powers are the wrong way round. The power of p is the number of successes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.677426194899</text><tolerance>0.000426194905774</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X ≤ 2), the cumulative probability. You want a single bar.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0277777777778</text><tolerance>0.0000222222224778</tolerance><feedback format="html"><text>&lt;p&gt;That is the probability for just 2 dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>29.6093568631</text><tolerance>0.00935686339609</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;P(X = 2) = C(12, 2) × \((1/6)^2\) × \((5/6)^{10}\), and C(12, 2) = 66.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 29.609%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The count is binomial. What are n and p?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;One path has 2 successes and 10 failures. How many such paths are there?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 11, exercise 3, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll 8 fair dice, each with faces numbered 1 to 4. Find the probability that exactly 2 of them show a 1.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.311462402344</text><tolerance>0.000462402347115</tolerance><feedback format="html"><text>&lt;p&gt;It is the number of paths, times the probability of each.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0111236572266</text><tolerance>0.0000236572267112</tolerance><feedback format="html"><text>&lt;p&gt;That is one order. The 1s could be on other dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1.75</text><tolerance>0.0000000000175</tolerance><feedback format="html"><text>&lt;p&gt;The other dice must &lt;em&gt;not&lt;/em&gt; show a 1, and that has a probability too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.00384521484375</text><tolerance>0.00000478515628845</tolerance><feedback format="html"><text>&lt;p&gt;The powers are the wrong way round. The power of p is the number of successes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.67854309082</text><tolerance>0.000456909186785</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X ≤ 2), the cumulative probability. You want a single bar.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0625</text><tolerance>0.000000000000625</tolerance><feedback format="html"><text>&lt;p&gt;That is the probability for just 2 dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>31.1462402344</text><tolerance>0.0462402347115</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;P(X = 2) = C(8, 2) × \((1/4)^2\) × \((3/4)^{6}\), and C(8, 2) = 28.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 5103/16384 (31.146%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The count is binomial. What are n and p?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;One path has 2 successes and 6 failures. How many such paths are there?&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/11 Counting successes/Exercise 4</text></category></question>
<question type="numerical">
<name><text>Lesson 11, exercise 4, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;X ~ B(15, 0.45). Use the table to find the probability that X is at least 5 but fewer than 8.&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;k&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;4&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;5&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;6&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;7&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;8&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;P(X ≤ k)&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.1204&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.2608&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.4522&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.6535&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.8182&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.53310462044</text><tolerance>0.000104620445331</tolerance><feedback format="html"><text>&lt;p&gt;Take everything up to the last value that you want, less everything before the first.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.392744156183</text><tolerance>0.000255843820927</tolerance><feedback format="html"><text>&lt;p&gt;“At least 5” includes 5, and you have taken it away.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.697840230254</text><tolerance>0.000159769752978</tolerance><feedback format="html"><text>&lt;p&gt;“Fewer than 8” does not include 8.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.557479765998</text><tolerance>0.000479766003575</tolerance><feedback format="html"><text>&lt;p&gt;That leaves out 5 and includes 8. List the values that you want.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.653503925147</text><tolerance>0.000496074859535</tolerance><feedback format="html"><text>&lt;p&gt;That still includes the values below 5.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>53.310462044</text><tolerance>0.0104620445331</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;P(5 ≤ X &amp;lt; 8) = P(X ≤ 7) − P(X ≤ 4) = 0.6535 − 0.1204.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 53.31%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;List the whole numbers that count. Which is the first, and which is the last?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;What you take away must stop just &lt;em&gt;before&lt;/em&gt; the first value that you want.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 11, exercise 4, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;X ~ B(16, 0.3). Use the table to find the probability that X is at least 4 but fewer than 8.&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;k&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;3&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;4&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;5&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;6&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;7&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;8&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;P(X ≤ k)&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.2459&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.4499&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.6598&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.8247&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9256&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9743&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.67979258604</text><tolerance>0.000392586046798</tolerance><feedback format="html"><text>&lt;p&gt;Take everything up to the last value that you want, less everything before the first.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.475744330123</text><tolerance>0.000255669881757</tolerance><feedback format="html"><text>&lt;p&gt;“At least 4” includes 4, and you have taken it away.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.728470606037</text><tolerance>0.000470606044285</tolerance><feedback format="html"><text>&lt;p&gt;“Fewer than 8” does not include 8.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.52442235012</text><tolerance>0.000422350125244</tolerance><feedback format="html"><text>&lt;p&gt;That leaves out 4 and includes 8. List the values that you want.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.925648449947</text><tolerance>0.000351550062256</tolerance><feedback format="html"><text>&lt;p&gt;That still includes the values below 4.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>67.979258604</text><tolerance>0.0207413966798</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;P(4 ≤ X &amp;lt; 8) = P(X ≤ 7) − P(X ≤ 3) = 0.9256 − 0.2459.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 67.979%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;List the whole numbers that count. Which is the first, and which is the last?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;What you take away must stop just &lt;em&gt;before&lt;/em&gt; the first value that you want.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 11, exercise 4, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;X ~ B(18, 0.45). Use the table to find the probability that X is at least 5 but fewer than 8.&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;k&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;4&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;5&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;6&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;7&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;8&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;P(X ≤ k)&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.0411&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.1077&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.2258&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.3915&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.5778&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.35040681417</text><tolerance>0.000406814173504</tolerance><feedback format="html"><text>&lt;p&gt;Take everything up to the last value that you want, less everything before the first.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.283778781484</text><tolerance>0.000221218518838</tolerance><feedback format="html"><text>&lt;p&gt;“At least 5” includes 5, and you have taken it away.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.536780446334</text><tolerance>0.000219553671368</tolerance><feedback format="html"><text>&lt;p&gt;“Fewer than 8” does not include 8.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.470152413648</text><tolerance>0.000152413652702</tolerance><feedback format="html"><text>&lt;p&gt;That leaves out 5 and includes 8. List the values that you want.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.391475464176</text><tolerance>0.000475464179915</tolerance><feedback format="html"><text>&lt;p&gt;That still includes the values below 5.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>35.040681417</text><tolerance>0.0406814173504</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;P(5 ≤ X &amp;lt; 8) = P(X ≤ 7) − P(X ≤ 4) = 0.3915 − 0.0411.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 35.041%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;List the whole numbers that count. Which is the first, and which is the last?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;What you take away must stop just &lt;em&gt;before&lt;/em&gt; the first value that you want.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/11 Counting successes/Exercise 5</text></category></question>
<question type="cloze">
<name><text>Lesson 11, exercise 5, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll a fair die with 5 sides 240 times, and X is the number of 1s. Find the mean and the standard deviation of X.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;mean: {1:NUMERICAL:%100%48:0.00000000048#~%0%192:0.00000000192#&amp;lt;p&amp;gt;That counts the other faces.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;standard deviation: {1:NUMERICAL:%100%6.19677335393:0.00322664613197#~%0%38.4:0.000000000384#&amp;lt;p&amp;gt;That is the variance, npq. One step more gives the standard deviation.&amp;lt;/p&amp;gt;~%0%6.92820323028:0.00179676978928#&amp;lt;p&amp;gt;The variance has a third factor: the probability of failure.&amp;lt;/p&amp;gt;~%0%0.0258198889747:0.0000198889749582#&amp;lt;p&amp;gt;That is the standard error of the &amp;lt;em&amp;gt;share&amp;lt;/em&amp;gt; of 1s. X is their number.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;The mean is np = 240 × 1/5. The variance is npq = 240 × 1/5 × 4/5 = 38.4, and the standard deviation is its square root.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; mean: 48; standard deviation: 6.1968&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;X is binomial. Write down n, p and q.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;The variance is npq, and the standard deviation is its square root.&lt;/p&gt;</text></hint>
</question>
<question type="cloze">
<name><text>Lesson 11, exercise 5, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll a fair die with 10 sides 48 times, and X is the number of 1s. Find the mean and the standard deviation of X.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;mean: {1:NUMERICAL:%100%4.8:0.000000000048#~%0%43.2:0.000000000432#&amp;lt;p&amp;gt;That counts the other faces.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;standard deviation: {1:NUMERICAL:%100%2.07846096908:0.00153903094078#~%0%4.32:0.0000000000432#&amp;lt;p&amp;gt;That is the variance, npq. One step more gives the standard deviation.&amp;lt;/p&amp;gt;~%0%2.19089023002:0.000890230041909#&amp;lt;p&amp;gt;The variance has a third factor: the probability of failure.&amp;lt;/p&amp;gt;~%0%0.0433012701892:0.00000127018963301#&amp;lt;p&amp;gt;That is the standard error of the &amp;lt;em&amp;gt;share&amp;lt;/em&amp;gt; of 1s. X is their number.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;The mean is np = 48 × 1/10. The variance is npq = 48 × 1/10 × 9/10 = 4.32, and the standard deviation is its square root.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; mean: 4.8; standard deviation: 2.0785&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;X is binomial. Write down n, p and q.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;The variance is npq, and the standard deviation is its square root.&lt;/p&gt;</text></hint>
</question>
<question type="cloze">
<name><text>Lesson 11, exercise 5, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll a fair die with 5 sides 100 times, and X is the number of 1s. Find the mean and the standard deviation of X.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;mean: {1:NUMERICAL:%100%20:0.0000000002#~%0%80:0.0000000008#&amp;lt;p&amp;gt;That counts the other faces.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;standard deviation: {1:NUMERICAL:%100%4:0.00000000004#~%0%16:0.00000000016#&amp;lt;p&amp;gt;That is the variance, npq. One step more gives the standard deviation.&amp;lt;/p&amp;gt;~%0%4.472135955:0.00213595504472#&amp;lt;p&amp;gt;The variance has a third factor: the probability of failure.&amp;lt;/p&amp;gt;~%0%0.04:0.0000000000004#&amp;lt;p&amp;gt;That is the standard error of the &amp;lt;em&amp;gt;share&amp;lt;/em&amp;gt; of 1s. X is their number.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;The mean is np = 100 × 1/5. The variance is npq = 100 × 1/5 × 4/5 = 16, and the standard deviation is its square root.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; mean: 20; standard deviation: 4&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;X is binomial. Write down n, p and q.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;The variance is npq, and the standard deviation is its square root.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/11 Counting successes/Exercise 6</text></category></question>
<question type="numerical">
<name><text>Lesson 11, exercise 6, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll a fair die with 6 sides until it shows a 1. X is the number of rolls, including the last. Find P(X ≥ 4).&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.578703703704</text><tolerance>0.000296296301787</tolerance><feedback format="html"><text>&lt;p&gt;A long wait is just a run of failures at the start.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.48225308642</text><tolerance>0.000253086424823</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X &amp;gt; 4). A first success on roll 4 itself counts too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.096450617284</text><tolerance>0.0000493827169645</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X = 4). Longer waits count too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.51774691358</text><tolerance>0.000253086425177</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X ≤ 4): the short waits.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.5</text><tolerance>0.000000000005</tolerance><feedback format="html"><text>&lt;p&gt;You took off p for each roll, but a later roll happens only after failures.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>57.8703703704</text><tolerance>0.0296296301787</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;You need at least 4 rolls exactly when the first 3 all fail, which has probability \((5/6)^3\).&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 125/216 (57.87%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;What must happen on the early rolls for roll 4 to be needed at all?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;It does not matter what roll 4 shows.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 11, exercise 6, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll a fair die with 4 sides until it shows a 1. X is the number of rolls, including the last. Find P(X ≥ 3).&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.5625</text><tolerance>0.000500000005625</tolerance><feedback format="html"><text>&lt;p&gt;A long wait is just a run of failures at the start.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.421875</text><tolerance>0.000125000004219</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X &amp;gt; 3). A first success on roll 3 itself counts too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.140625</text><tolerance>0.000375000001406</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X = 3). Longer waits count too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.578125</text><tolerance>0.000125000005781</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X ≤ 3): the short waits.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.5</text><tolerance>0.000000000005</tolerance><feedback format="html"><text>&lt;p&gt;You took off p for each roll, but a later roll happens only after failures.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>56.25</text><tolerance>0.0500000005625</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;You need at least 3 rolls exactly when the first 2 all fail, which has probability \((3/4)^2\).&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 9/16 (56.25%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;What must happen on the early rolls for roll 3 to be needed at all?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;It does not matter what roll 3 shows.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 11, exercise 6, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll a fair die with 6 sides until it shows a 1. X is the number of rolls, including the last. Find P(X ≥ 6).&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.401877572016</text><tolerance>0.000122427988019</tolerance><feedback format="html"><text>&lt;p&gt;A long wait is just a run of failures at the start.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.33489797668</text><tolerance>0.000102023323349</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X &amp;gt; 6). A first success on roll 6 itself counts too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0669795953361</text><tolerance>0.0000204046645698</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X = 6). Longer waits count too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.66510202332</text><tolerance>0.000102023326651</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X ≤ 6): the short waits.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.166666666667</text><tolerance>0.000333333334667</tolerance><feedback format="html"><text>&lt;p&gt;You took off p for each roll, but a later roll happens only after failures.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>40.1877572016</text><tolerance>0.0122427988019</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;You need at least 6 rolls exactly when the first 5 all fail, which has probability \((5/6)^5\).&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 3125/7776 (40.188%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;What must happen on the early rolls for roll 6 to be needed at all?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;It does not matter what roll 6 shows.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/11 Counting successes/Exercise 7</text></category></question>
<question type="multichoice">
<name><text>Lesson 11, exercise 7, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;Which of these random variables has a binomial distribution?&lt;/p&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="100" format="html"><text>&lt;p&gt;The number of sixes in 5 rolls of one loaded die.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;The probability of success can be anything, so long as it is the same each time.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The number of red dice among 5 taken, without replacement, from 8 red and 7 white.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Each die that you take changes the bag, so the trials are not independent.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The number of rolls of a fair die that it takes to get 5 sixes.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Here the successes are fixed and the trials are counted. It must be the other way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The number of 1s from 5 fair dice, no two of which have the same number of sides.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;The probability of a 1 differs from die to die.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;The loaded die has 5 independent trials, each a six or not, with one probability. The bag&#39;s trials are dependent, the wait has no fixed number of trials, and the mixed dice have different probabilities.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; (a) The number of sixes in 5 rolls of one loaded die.&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Is n fixed? Are there two results? Is p constant? Are the trials independent?&lt;/p&gt;</text></hint>
</question>
<question type="multichoice">
<name><text>Lesson 11, exercise 7, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;Which of these random variables has a binomial distribution?&lt;/p&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="100" format="html"><text>&lt;p&gt;The number of sixes in 4 rolls of one loaded die.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;The probability of success can be anything, so long as it is the same each time.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The number of red dice among 4 taken, without replacement, from 8 red and 7 white.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Each die that you take changes the bag, so the trials are not independent.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The number of rolls of a fair die that it takes to get 4 sixes.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Here the successes are fixed and the trials are counted. It must be the other way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The number of 1s from 4 fair dice, no two of which have the same number of sides.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;The probability of a 1 differs from die to die.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;The loaded die has 4 independent trials, each a six or not, with one probability. The bag&#39;s trials are dependent, the wait has no fixed number of trials, and the mixed dice have different probabilities.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; (a) The number of sixes in 4 rolls of one loaded die.&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Is n fixed? Are there two results? Is p constant? Are the trials independent?&lt;/p&gt;</text></hint>
</question>
<question type="multichoice">
<name><text>Lesson 11, exercise 7, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;Which of these random variables has a binomial distribution?&lt;/p&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="0" format="html"><text>&lt;p&gt;The number of red dice among 8 taken, without replacement, from 8 red and 7 white.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Each die that you take changes the bag, so the trials are not independent.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The number of rolls of a fair die that it takes to get 8 sixes.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Here the successes are fixed and the trials are counted. It must be the other way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The number of 1s from 8 fair dice, no two of which have the same number of sides.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;The probability of a 1 differs from die to die.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100" format="html"><text>&lt;p&gt;The number of sixes in 8 rolls of one loaded die.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;The probability of success can be anything, so long as it is the same each time.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;The loaded die has 8 independent trials, each a six or not, with one probability. The bag&#39;s trials are dependent, the wait has no fixed number of trials, and the mixed dice have different probabilities.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; (d) The number of sixes in 8 rolls of one loaded die.&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Is n fixed? Are there two results? Is p constant? Are the trials independent?&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/11 Counting successes/Exercise 8</text></category></question>
<question type="numerical">
<name><text>Lesson 11, exercise 8, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;A clinic finds that 12% of patients miss their appointments, independently of one another. One morning, 16 patients have appointments. Using a suitable distribution, find the probability that at least 2 of them miss their appointments.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.58847320908</text><tolerance>0.000526790925885</tolerance><feedback format="html"><text>&lt;p&gt;“At least” is quickest through its complement.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.299870005058</text><tolerance>0.000129994944999</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X &amp;gt; 2). “At least 2” includes 2, so do not take it away.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.288603204022</text><tolerance>0.000396795980886</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X = 2). Larger numbers count too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.700129994942</text><tolerance>0.000129994949001</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X ≤ 2): the other tail.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.717810200512</text><tolerance>0.000189799495178</tolerance><feedback format="html"><text>&lt;p&gt;X can be 0, when nobody misses. Take that away too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>58.847320908</text><tolerance>0.0473209085885</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;X ~ B(16, 0.12). P(X ≥ 2) = 1 − P(X ≤ 1) = 1 − (0.1293 + 0.2822).&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 58.847% or 58.85%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Define X, and write down its distribution.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;The opposite of “at least 2” has only 2 values. Add their probabilities.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 11, exercise 8, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;A clinic finds that 20% of patients miss their appointments, independently of one another. One morning, 16 patients have appointments. Using a suitable distribution, find the probability that at least 3 of them miss their appointments.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.648156279112</text><tolerance>0.000243720894482</tolerance><feedback format="html"><text>&lt;p&gt;“At least” is quickest through its complement.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.40186567449</text><tolerance>0.000134325514019</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X &amp;gt; 3). “At least 3” includes 3, so do not take it away.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.246290604622</text><tolerance>0.000290604624463</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X = 3). Larger numbers count too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.59813432551</text><tolerance>0.000134325515981</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X ≤ 3): the other tail.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.676303776783</text><tolerance>0.000303776789763</tolerance><feedback format="html"><text>&lt;p&gt;X can be 0, when nobody misses. Take that away too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>64.8156279112</text><tolerance>0.0156279118482</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;X ~ B(16, 0.2). P(X ≥ 3) = 1 − P(X ≤ 2) = 1 − (0.0281 + 0.1126 + 0.2111).&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 64.816%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Define X, and write down its distribution.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;The opposite of “at least 3” has only 3 values. Add their probabilities.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 11, exercise 8, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;A clinic finds that 20% of patients miss their appointments, independently of one another. One morning, 10 patients have appointments. Using a suitable distribution, find the probability that at least 3 of them miss their appointments.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.3222004736</text><tolerance>0.000200473603222</tolerance><feedback format="html"><text>&lt;p&gt;“At least” is quickest through its complement.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.1208738816</text><tolerance>0.000126118401209</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X &amp;gt; 3). “At least 3” includes 3, so do not take it away.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.201326592</text><tolerance>0.000326592002013</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X = 3). Larger numbers count too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.8791261184</text><tolerance>0.000126118408791</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X ≤ 3): the other tail.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.429574656</text><tolerance>0.000425344004296</tolerance><feedback format="html"><text>&lt;p&gt;X can be 0, when nobody misses. Take that away too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>32.22004736</text><tolerance>0.0200473603222</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;X ~ B(10, 0.2). P(X ≥ 3) = 1 − P(X ≤ 2) = 1 − (0.1074 + 0.2684 + 0.3020).&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 32.22%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Define X, and write down its distribution.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;The opposite of “at least 3” has only 3 values. Add their probabilities.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/11 Counting successes/Exercise 9</text></category></question>
<question type="numerical">
<name><text>Lesson 11, exercise 9, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;Eggs are packed in boxes of 15. Each egg is cracked with probability 0.1, independently of the others. A box is rejected if it holds more than one cracked egg. An inspector opens 6 boxes. Find the probability that exactly one is rejected.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.134995171249</text><tolerance>0.00008483876635</tolerance><feedback format="html"><text>&lt;p&gt;The answer from one binomial becomes the p of another.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.450956981081</text><tolerance>0.0000430189235096</tolerance><feedback format="html"><text>&lt;p&gt;That is for a single box. The inspector opens 6.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0224991952082</text><tolerance>0.000000804792024992</tolerance><feedback format="html"><text>&lt;p&gt;The rejected box could be any of the 6.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.00176286682194</text><tolerance>0.00000286682195763</tolerance><feedback format="html"><text>&lt;p&gt;A box with just one cracked egg is accepted.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.354294</text><tolerance>0.000294000003543</tolerance><feedback format="html"><text>&lt;p&gt;You used the probability for an egg. You need the one for a whole box.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.972607085424</text><tolerance>0.000392914585726</tolerance><feedback format="html"><text>&lt;p&gt;That includes two or more rejected boxes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>13.4995171249</text><tolerance>0.000482875234995</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;For one box, X ~ B(15, 0.1) and P(X &amp;gt; 1) = 0.45096. The number of rejected boxes is Y ~ B(6, 0.45096), so P(Y = 1) = 6 × 0.45096 × \(0.54904^5\).&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 13.5%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;First think about one box. What is the probability that it is rejected?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Now each &lt;em&gt;box&lt;/em&gt; is a trial, and a rejection is a success.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 11, exercise 9, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;Eggs are packed in boxes of 15. Each egg is cracked with probability 0.07, independently of the others. A box is rejected if it holds more than one cracked egg. An inspector opens 4 boxes. Find the probability that exactly one is rejected.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.417215633845</text><tolerance>0.000298870791172</tolerance><feedback format="html"><text>&lt;p&gt;The answer from one binomial becomes the p of another.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.283153003374</text><tolerance>0.000153003376832</tolerance><feedback format="html"><text>&lt;p&gt;That is for a single box. The inspector opens 4.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.104303908461</text><tolerance>0.000303908462043</tolerance><feedback format="html"><text>&lt;p&gt;The rejected box could be any of the 4.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.101274966716</text><tolerance>0.000274966717013</tolerance><feedback format="html"><text>&lt;p&gt;A box with just one cracked egg is accepted.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.22521996</text><tolerance>0.000219960002252</tolerance><feedback format="html"><text>&lt;p&gt;You used the probability for an egg. You need the one for a whole box.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.735938017164</text><tolerance>0.0000619828433594</tolerance><feedback format="html"><text>&lt;p&gt;That includes two or more rejected boxes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>41.7215633845</text><tolerance>0.0215633849172</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;For one box, X ~ B(15, 0.07) and P(X &amp;gt; 1) = 0.28315. The number of rejected boxes is Y ~ B(4, 0.28315), so P(Y = 1) = 4 × 0.28315 × \(0.71685^3\).&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 41.722%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;First think about one box. What is the probability that it is rejected?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Now each &lt;em&gt;box&lt;/em&gt; is a trial, and a rejection is a success.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 11, exercise 9, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;Eggs are packed in boxes of 15. Each egg is cracked with probability 0.07, independently of the others. A box is rejected if it holds more than one cracked egg. An inspector opens 3 boxes. Find the probability that exactly one is rejected.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.436511175825</text><tolerance>0.000511175829365</tolerance><feedback format="html"><text>&lt;p&gt;The answer from one binomial becomes the p of another.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.283153003374</text><tolerance>0.000153003376832</tolerance><feedback format="html"><text>&lt;p&gt;That is for a single box. The inspector opens 3.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.145503725275</text><tolerance>0.000496274726455</tolerance><feedback format="html"><text>&lt;p&gt;The rejected box could be any of the 3.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.225589636375</text><tolerance>0.000410363627256</tolerance><feedback format="html"><text>&lt;p&gt;A box with just one cracked egg is accepted.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.181629</text><tolerance>0.000371000001816</tolerance><feedback format="html"><text>&lt;p&gt;You used the probability for an egg. You need the one for a whole box.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.631634108703</text><tolerance>0.000365891303316</tolerance><feedback format="html"><text>&lt;p&gt;That includes two or more rejected boxes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>43.6511175825</text><tolerance>0.0488824179365</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;For one box, X ~ B(15, 0.07) and P(X &amp;gt; 1) = 0.28315. The number of rejected boxes is Y ~ B(3, 0.28315), so P(Y = 1) = 3 × 0.28315 × \(0.71685^2\).&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 43.651% or 43.65%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;First think about one box. What is the probability that it is rejected?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Now each &lt;em&gt;box&lt;/em&gt; is a trial, and a rejection is a success.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/11 Counting successes/A harder question</text></category></question>
<question type="numerical">
<name><text>Lesson 11, a harder question, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll a fair die with 10 sides until every face has appeared. X is the number of rolls. Find Var(X).&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>125.687090577</text><tolerance>0.312909424257</tolerance><feedback format="html"><text>&lt;p&gt;Independent variances add, so a hard wait can be split into easy ones.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>29.2896825397</text><tolerance>0.0103174605929</tolerance><feedback format="html"><text>&lt;p&gt;That is E(X). Split the wait in the same way, and use each part&#39;s variance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>11.2110254026</text><tolerance>0.0110254027121</tolerance><feedback format="html"><text>&lt;p&gt;That is the standard deviation.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>900</text><tolerance>0.000000009</tolerance><feedback format="html"><text>&lt;p&gt;That waits for each face in turn. Any face that you have not seen will do.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>90</text><tolerance>0.0000000009</tolerance><feedback format="html"><text>&lt;p&gt;That is the wait for the last face. The waits before it vary too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>154.976773117</text><tolerance>0.0232268845498</tolerance><feedback format="html"><text>&lt;p&gt;The variance of a geometric wait has q on top, not 1.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>521.915748754</text><tolerance>0.0842512512192</tolerance><feedback format="html"><text>&lt;p&gt;It is the variances that add, not the standard deviations.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Each wait for a new face is geometric, with variance q/p². As p falls from 1 to 1/10, the variances are 0, 10/81, 5/16, 30/49, 10/9, 2, 15/4, 70/9, 20, 90. Add them.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 125.69&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Split the wait at each moment when a new face appears. The parts are independent.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Each part is geometric. What is its p, when some faces have been seen already?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 11, a harder question, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll a fair die with 8 sides until every face has appeared. X is the number of rolls. Find Var(X).&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>76.012154195</text><tolerance>0.0121541957601</tolerance><feedback format="html"><text>&lt;p&gt;Independent variances add, so a hard wait can be split into easy ones.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>21.7428571429</text><tolerance>0.0428571431174</tolerance><feedback format="html"><text>&lt;p&gt;That is E(X). Split the wait in the same way, and use each part&#39;s variance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>8.71849495011</text><tolerance>0.00150504997718</tolerance><feedback format="html"><text>&lt;p&gt;That is the standard deviation.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>448</text><tolerance>0.00000000448</tolerance><feedback format="html"><text>&lt;p&gt;That waits for each face in turn. Any face that you have not seen will do.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>56</text><tolerance>0.00000000056</tolerance><feedback format="html"><text>&lt;p&gt;That is the wait for the last face. The waits before it vary too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>97.7550113379</text><tolerance>0.0449886630776</tolerance><feedback format="html"><text>&lt;p&gt;The variance of a geometric wait has q on top, not 1.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>272.921588762</text><tolerance>0.0784112407292</tolerance><feedback format="html"><text>&lt;p&gt;It is the variances that add, not the standard deviations.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Each wait for a new face is geometric, with variance q/p². As p falls from 1 to 1/8, the variances are 0, 8/49, 4/9, 24/25, 2, 40/9, 12, 56. Add them.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 838034/11025 (76.012)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Split the wait at each moment when a new face appears. The parts are independent.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Each part is geometric. What is its p, when some faces have been seen already?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 11, a harder question, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll a fair die with 3 sides until every face has appeared. X is the number of rolls. Find Var(X).&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>6.75</text><tolerance>0.0000000000675</tolerance><feedback format="html"><text>&lt;p&gt;Independent variances add, so a hard wait can be split into easy ones.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>5.5</text><tolerance>0.000000000055</tolerance><feedback format="html"><text>&lt;p&gt;That is E(X). Split the wait in the same way, and use each part&#39;s variance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>2.59807621135</text><tolerance>0.00192378867598</tolerance><feedback format="html"><text>&lt;p&gt;That is the standard deviation.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>18</text><tolerance>0.00000000018</tolerance><feedback format="html"><text>&lt;p&gt;That waits for each face in turn. Any face that you have not seen will do.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>6</text><tolerance>0.00000000006</tolerance><feedback format="html"><text>&lt;p&gt;That is the wait for the last face. The waits before it vary too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>12.25</text><tolerance>0.0500000001225</tolerance><feedback format="html"><text>&lt;p&gt;The variance of a geometric wait has q on top, not 1.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>10.9926406871</text><tolerance>0.00735931300993</tolerance><feedback format="html"><text>&lt;p&gt;It is the variances that add, not the standard deviations.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Each wait for a new face is geometric, with variance q/p². As p falls from 1 to 1/3, the variances are 0, 3/4, 6. Add them.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 6.75&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Split the wait at each moment when a new face appears. The parts are independent.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Each part is geometric. What is its p, when some faces have been seen already?&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/12 The bell curve and the test/Exercise 1</text></category></question>
<question type="numerical">
<name><text>Lesson 12, exercise 1, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;The mass of an apple, in grams, is X ~ N(150, 400). Find P(145 &amp;lt; X &amp;lt; 162).&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;z&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;0.03&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;0.25&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;0.60&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;0.85&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;Φ(z)&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.5120&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.5987&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.7257&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.8023&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.324453207933</text><tolerance>0.000453207936245</tolerance><feedback format="html"><text>&lt;p&gt;Standardise both ends, and take one area from the other.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0169531220582</text><tolerance>0.0000468779419695</tolerance><feedback format="html"><text>&lt;p&gt;400 is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.127040556567</text><tolerance>0.0000405565682704</tolerance><feedback format="html"><text>&lt;p&gt;The lower end is below the mean, so its z is negative and its Φ is under a half.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.72574688225</text><tolerance>0.000253117757257</tolerance><feedback format="html"><text>&lt;p&gt;That is everything below 162, including the lightest apples.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.802337456877</text><tolerance>0.000337456885023</tolerance><feedback format="html"><text>&lt;p&gt;Look up each z on its own, and subtract the two &lt;em&gt;areas&lt;/em&gt;.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>32.4453207933</text><tolerance>0.0453207936245</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;σ = 20, so z runs from −0.25 to 0.6. The area is Φ(0.6) − (1 − Φ(0.25)) = 0.7257 − 0.4013.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 32.445%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The second number in N( , ) is the variance. Find σ, and then z for each end.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Sketch the curve. For the negative z, use Φ(−z) = 1 − Φ(z).&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 12, exercise 1, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;The mass of an apple, in grams, is X ~ N(150, 100). Find P(140 &amp;lt; X &amp;lt; 170).&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;z&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;0.20&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1.00&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;2.00&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;3.00&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;Φ(z)&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.5793&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.8413&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9772&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9987&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.81859461412</text><tolerance>0.000594614128186</tolerance><feedback format="html"><text>&lt;p&gt;Standardise both ends, and take one area from the other.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.119087546716</text><tolerance>0.0000875467171909</tolerance><feedback format="html"><text>&lt;p&gt;100 is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.135905121983</text><tolerance>0.0000948780183591</tolerance><feedback format="html"><text>&lt;p&gt;The lower end is below the mean, so its z is negative and its Φ is under a half.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.977249868052</text><tolerance>0.000249868061772</tolerance><feedback format="html"><text>&lt;p&gt;That is everything below 170, including the lightest apples.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.998650101968</text><tolerance>0.000349898041987</tolerance><feedback format="html"><text>&lt;p&gt;Look up each z on its own, and subtract the two &lt;em&gt;areas&lt;/em&gt;.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>81.859461412</text><tolerance>0.0405385888186</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;σ = 10, so z runs from −1 to 2. The area is Φ(2) − (1 − Φ(1)) = 0.9772 − 0.1587.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 81.859%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The second number in N( , ) is the variance. Find σ, and then z for each end.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Sketch the curve. For the negative z, use Φ(−z) = 1 − Φ(z).&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 12, exercise 1, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;The mass of an apple, in grams, is X ~ N(150, 400). Find P(145 &amp;lt; X &amp;lt; 165).&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;z&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;0.04&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;0.25&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;0.75&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1.00&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;Φ(z)&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.5160&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.5987&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.7734&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.8413&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.372078973306</text><tolerance>0.000121026697721</tolerance><feedback format="html"><text>&lt;p&gt;Standardise both ends, and take one area from the other.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0199434785699</text><tolerance>0.0000434785700994</tolerance><feedback format="html"><text>&lt;p&gt;400 is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.17466632194</text><tolerance>0.000333678061747</tolerance><feedback format="html"><text>&lt;p&gt;The lower end is below the mean, so its z is negative and its Φ is under a half.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.773372647623</text><tolerance>0.000372647630734</tolerance><feedback format="html"><text>&lt;p&gt;That is everything below 165, including the lightest apples.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.841344746069</text><tolerance>0.000344746077413</tolerance><feedback format="html"><text>&lt;p&gt;Look up each z on its own, and subtract the two &lt;em&gt;areas&lt;/em&gt;.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>37.2078973306</text><tolerance>0.00789733097208</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;σ = 20, so z runs from −0.25 to 0.75. The area is Φ(0.75) − (1 − Φ(0.25)) = 0.7734 − 0.4013.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 37.208%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The second number in N( , ) is the variance. Find σ, and then z for each end.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Sketch the curve. For the negative z, use Φ(−z) = 1 − Φ(z).&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/12 The bell curve and the test/Exercise 2</text></category></question>
<question type="numerical">
<name><text>Lesson 12, exercise 2, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll a fair die with 5 sides 300 times. Use a normal approximation, with a continuity correction, to estimate the probability of at least 68 ones.&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;z&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1.08&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1.15&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1.23&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;Φ(z)&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.8599&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.8749&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.8907&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.139508156606</text><tolerance>0.000691843395395</tolerance><feedback format="html"><text>&lt;p&gt;The curve has the binomial&#39;s mean and variance, and each bar reaches 0.5 either way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.1251</text><tolerance>0.000100000001251</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 68 cuts its bar in half.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.1093</text><tolerance>0.000300000001093</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 68.5 leaves out 68, which “at least” includes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.437917983192</text><tolerance>0.0000820168123792</tolerance><feedback format="html"><text>&lt;p&gt;npq is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>13.9508156606</text><tolerance>0.0491843395395</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Use N(60, 48), and start at 67.5. Then z = (67.5 − 60) ÷ 6.928 = 1.08, and the area above it is 1 − Φ(1.08).&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 13.951%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Use np for the mean, and npq for the variance.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;You want the whole of the bar for 68. Where does that bar begin?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 12, exercise 2, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll a fair die with 5 sides 240 times. Use a normal approximation, with a continuity correction, to estimate the probability of at least 57 ones.&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;z&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1.37&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1.45&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1.53&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;Φ(z)&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9147&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9265&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9370&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.0850812891507</text><tolerance>0.000218710850151</tolerance><feedback format="html"><text>&lt;p&gt;The curve has the binomial&#39;s mean and variance, and each bar reaches 0.5 either way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0735</text><tolerance>0.000000000000735</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 57 cuts its bar in half.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.063</text><tolerance>0.00000000000063</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 57.5 leaves out 57, which “at least” includes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.412408338463</text><tolerance>0.000408338467124</tolerance><feedback format="html"><text>&lt;p&gt;npq is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>8.50812891507</text><tolerance>0.00187108501508</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Use N(48, 38.4), and start at 56.5. Then z = (56.5 − 48) ÷ 6.197 = 1.37, and the area above it is 1 − Φ(1.37).&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 8.5081% or 8.53%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Use np for the mean, and npq for the variance.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;You want the whole of the bar for 57. Where does that bar begin?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 12, exercise 2, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll a fair die with 6 sides 300 times. Use a normal approximation, with a continuity correction, to estimate the probability of at least 58 ones.&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;z&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1.16&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1.24&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1.32&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;Φ(z)&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.8770&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.8925&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9066&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.122639058403</text><tolerance>0.000360941598226</tolerance><feedback format="html"><text>&lt;p&gt;The curve has the binomial&#39;s mean and variance, and each bar reaches 0.5 either way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.1075</text><tolerance>0.000500000001075</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 58 cuts its bar in half.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0934</text><tolerance>0.000000000000934</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 58.5 leaves out 58, which “at least” includes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.428576284099</text><tolerance>0.000423715905286</tolerance><feedback format="html"><text>&lt;p&gt;npq is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>12.2639058403</text><tolerance>0.0360941598226</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Use N(50, 41.67), and start at 57.5. Then z = (57.5 − 50) ÷ 6.455 = 1.16, and the area above it is 1 − Φ(1.16).&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 12.264%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Use np for the mean, and npq for the variance.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;You want the whole of the bar for 58. Where does that bar begin?&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/12 The bell curve and the test/Exercise 3</text></category></question>
<question type="cloze">
<name><text>Lesson 12, exercise 3, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;A die shows a six on 64 of 100 rolls. Find an approximate 95% confidence interval for its probability of a six. Use z = 1.96.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;lower limit: {1:NUMERICAL:%100%0.54592:0.0000800000054592#~%0%0.592:0.00000000000592#&amp;lt;p&amp;gt;One standard error each way gives only 68% confidence. Multiply it by z.&amp;lt;/p&amp;gt;~%0%0.63548416:0.000484160006355#&amp;lt;p&amp;gt;That interval is far too narrow. The standard error has a square root.&amp;lt;/p&amp;gt;~%0%0.73408:0.0000800000073408#&amp;lt;p&amp;gt;The lower limit is the smaller of the two.&amp;lt;/p&amp;gt;~%0%0.4832:0.000200000004832#&amp;lt;p&amp;gt;Under the root, multiply the share of sixes by the share of other faces.&amp;lt;/p&amp;gt;~%0%54.592:0.00800000054592#&amp;lt;p&amp;gt;That looks like a percentage. Divide it by 100.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;upper limit: {1:NUMERICAL:%100%0.73408:0.0000800000073408#~%0%0.688:0.00000000000688#&amp;lt;p&amp;gt;One standard error each way gives only 68% confidence. Multiply it by z.&amp;lt;/p&amp;gt;~%0%0.64451584:0.000484160006445#&amp;lt;p&amp;gt;That interval is far too narrow. The standard error has a square root.&amp;lt;/p&amp;gt;~%0%0.54592:0.0000800000054592#&amp;lt;p&amp;gt;The lower limit is the smaller of the two.&amp;lt;/p&amp;gt;~%0%0.7968:0.000200000007968#&amp;lt;p&amp;gt;Under the root, multiply the share of sixes by the share of other faces.&amp;lt;/p&amp;gt;~%0%73.408:0.00800000073408#&amp;lt;p&amp;gt;That looks like a percentage. Divide it by 100.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;The estimate is 0.64, with standard error √(0.64 × 0.36 ÷ 100) = 0.048. The limits are 0.64 ± 1.96 × 0.048.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; lower limit: 54.592%; upper limit: 73.408%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Start with the sample proportion. Use it in the standard error too.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Go 1.96 standard errors down from the estimate, and the same distance up.&lt;/p&gt;</text></hint>
</question>
<question type="cloze">
<name><text>Lesson 12, exercise 3, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;A die shows a six on 30 of 150 rolls. Find an approximate 95% confidence interval for its probability of a six. Use z = 1.96.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;lower limit: {1:NUMERICAL:%100%0.135986668055:0.0000133319463599#~%0%0.167340136763:0.000340136764673#&amp;lt;p&amp;gt;One standard error each way gives only 68% confidence. Multiply it by z.&amp;lt;/p&amp;gt;~%0%0.197909333333:0.0000906666689791#&amp;lt;p&amp;gt;That interval is far too narrow. The standard error has a square root.&amp;lt;/p&amp;gt;~%0%0.264013331945:0.0000133319476401#&amp;lt;p&amp;gt;The lower limit is the smaller of the two.&amp;lt;/p&amp;gt;~%0%0.128430919153:0.000430919154284#&amp;lt;p&amp;gt;Under the root, multiply the share of sixes by the share of other faces.&amp;lt;/p&amp;gt;~%0%13.5986668055:0.00133319463599#&amp;lt;p&amp;gt;That looks like a percentage. Divide it by 100.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;upper limit: {1:NUMERICAL:%100%0.264013331945:0.0000133319476401#~%0%0.232659863237:0.000340136765327#&amp;lt;p&amp;gt;One standard error each way gives only 68% confidence. Multiply it by z.&amp;lt;/p&amp;gt;~%0%0.202090666667:0.0000906666690209#&amp;lt;p&amp;gt;That interval is far too narrow. The standard error has a square root.&amp;lt;/p&amp;gt;~%0%0.135986668055:0.0000133319463599#&amp;lt;p&amp;gt;The lower limit is the smaller of the two.&amp;lt;/p&amp;gt;~%0%0.271569080847:0.000430919155716#&amp;lt;p&amp;gt;Under the root, multiply the share of sixes by the share of other faces.&amp;lt;/p&amp;gt;~%0%26.4013331945:0.00133319476401#&amp;lt;p&amp;gt;That looks like a percentage. Divide it by 100.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;The estimate is 0.2, with standard error √(0.2 × 0.8 ÷ 150) = 0.03266. The limits are 0.2 ± 1.96 × 0.03266.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; lower limit: 13.599%; upper limit: 26.401%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Start with the sample proportion. Use it in the standard error too.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Go 1.96 standard errors down from the estimate, and the same distance up.&lt;/p&gt;</text></hint>
</question>
<question type="cloze">
<name><text>Lesson 12, exercise 3, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;A die shows a six on 30 of 100 rolls. Find an approximate 95% confidence interval for its probability of a six. Use z = 1.96.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;lower limit: {1:NUMERICAL:%100%0.210181516379:0.000181516381102#~%0%0.25417424305:0.000174243052542#&amp;lt;p&amp;gt;One standard error each way gives only 68% confidence. Multiply it by z.&amp;lt;/p&amp;gt;~%0%0.295884:0.000116000002959#&amp;lt;p&amp;gt;That interval is far too narrow. The standard error has a square root.&amp;lt;/p&amp;gt;~%0%0.389818483621:0.000181516382898#&amp;lt;p&amp;gt;The lower limit is the smaller of the two.&amp;lt;/p&amp;gt;~%0%0.192646378729:0.000353621272926#&amp;lt;p&amp;gt;Under the root, multiply the share of sixes by the share of other faces.&amp;lt;/p&amp;gt;~%0%21.0181516379:0.0181516381102#&amp;lt;p&amp;gt;That looks like a percentage. Divide it by 100.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;upper limit: {1:NUMERICAL:%100%0.389818483621:0.000181516382898#~%0%0.34582575695:0.000174243053458#&amp;lt;p&amp;gt;One standard error each way gives only 68% confidence. Multiply it by z.&amp;lt;/p&amp;gt;~%0%0.304116:0.000116000003041#&amp;lt;p&amp;gt;That interval is far too narrow. The standard error has a square root.&amp;lt;/p&amp;gt;~%0%0.210181516379:0.000181516381102#&amp;lt;p&amp;gt;The lower limit is the smaller of the two.&amp;lt;/p&amp;gt;~%0%0.407353621271:0.000353621275074#&amp;lt;p&amp;gt;Under the root, multiply the share of sixes by the share of other faces.&amp;lt;/p&amp;gt;~%0%38.9818483621:0.0181516382898#&amp;lt;p&amp;gt;That looks like a percentage. Divide it by 100.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;The estimate is 0.3, with standard error √(0.3 × 0.7 ÷ 100) = 0.04583. The limits are 0.3 ± 1.96 × 0.04583.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; lower limit: 21.018%; upper limit: 38.982%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Start with the sample proportion. Use it in the standard error too.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Go 1.96 standard errors down from the estimate, and the same distance up.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/12 The bell curve and the test/Exercise 4</text></category></question>
<question type="multichoice">
<name><text>Lesson 12, exercise 4, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;From a random sample, a 90% confidence interval for the share of voters who back a plan is 35% to 41%. Which statement is correct?&lt;/p&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="0" format="html"><text>&lt;p&gt;90% of further samples would give a share from 35% to 41%.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Later samples cluster round the true share, and this interval is not centred on it.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The share in this sample is probably, but not certainly, from 35% to 41%.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;The sample&#39;s share is known exactly: it is the middle of the interval.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The share among all voters must be from 35% to 41%.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Some intervals miss, and you cannot tell whether this is one of them.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100" format="html"><text>&lt;p&gt;About 90% of intervals made in this way contain the share among all voters.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;The confidence level is the success rate of the method.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;The truth is fixed, and the interval varies from sample to sample. In the long run, about 90% of the intervals catch it.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; (d) About 90% of intervals made in this way contain the share among all voters.&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Imagine many samples. What changes from one to the next, and what stays put?&lt;/p&gt;</text></hint>
</question>
<question type="multichoice">
<name><text>Lesson 12, exercise 4, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;From a random sample, a 90% confidence interval for the share of voters who back a plan is 22% to 28%. Which statement is correct?&lt;/p&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="0" format="html"><text>&lt;p&gt;90% of further samples would give a share from 22% to 28%.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Later samples cluster round the true share, and this interval is not centred on it.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The share in this sample is probably, but not certainly, from 22% to 28%.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;The sample&#39;s share is known exactly: it is the middle of the interval.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The share among all voters must be from 22% to 28%.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Some intervals miss, and you cannot tell whether this is one of them.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100" format="html"><text>&lt;p&gt;About 90% of intervals made in this way contain the share among all voters.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;The confidence level is the success rate of the method.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;The truth is fixed, and the interval varies from sample to sample. In the long run, about 90% of the intervals catch it.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; (d) About 90% of intervals made in this way contain the share among all voters.&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Imagine many samples. What changes from one to the next, and what stays put?&lt;/p&gt;</text></hint>
</question>
<question type="multichoice">
<name><text>Lesson 12, exercise 4, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;From a random sample, a 90% confidence interval for the share of voters who back a plan is 56% to 62%. Which statement is correct?&lt;/p&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="100" format="html"><text>&lt;p&gt;About 90% of intervals made in this way contain the share among all voters.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;The confidence level is the success rate of the method.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;90% of further samples would give a share from 56% to 62%.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Later samples cluster round the true share, and this interval is not centred on it.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The share in this sample is probably, but not certainly, from 56% to 62%.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;The sample&#39;s share is known exactly: it is the middle of the interval.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The share among all voters must be from 56% to 62%.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Some intervals miss, and you cannot tell whether this is one of them.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;The truth is fixed, and the interval varies from sample to sample. In the long run, about 90% of the intervals catch it.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; (a) About 90% of intervals made in this way contain the share among all voters.&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Imagine many samples. What changes from one to the next, and what stays put?&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/12 The bell curve and the test/Exercise 5</text></category></question>
<question type="multichoice">
<name><text>Lesson 12, exercise 5, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;Last year, 20% of a café&#39;s customers ordered tea. The owner suspects that this proportion has risen. She then takes a random sample of 40 customers, and 26 of them order tea. With p as the proportion of all her customers who now order tea, state the hypotheses for her test.&lt;/p&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="0" format="html"><text>&lt;p&gt;H₀: p &amp;gt; 0.2 and H₁: p = 0.2&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;The suspicion goes in H₁. H₀ needs a single value to calculate with.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100" format="html"><text>&lt;p&gt;H₀: p = 0.2 and H₁: p &amp;gt; 0.2&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;H₀ gives p one value, and H₁ is what was suspected before the data came in.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;H₀: p = 0.2 and H₁: p ≠ 0.2&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That tests whether the proportion has changed. Take H₁ from what she suspected, whatever the sample shows.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;H₀: p = 0.2 and H₁: p &amp;lt; 0.2&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That tests whether the proportion has fallen. Take H₁ from what she suspected, whatever the sample shows.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;H₀: p = 0.65 and H₁: p &amp;gt; 0.65&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That value comes from the sample. Hypotheses are about all the customers.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;H₀ keeps last year&#39;s value, 0.2. “Has risen” makes H₁ p &amp;gt; 0.2, so the test is one-tailed.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; (b) H₀: p = 0.2 and H₁: p &amp;gt; 0.2&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;You could write both hypotheses before the sample was taken.&lt;/p&gt;</text></hint>
</question>
<question type="multichoice">
<name><text>Lesson 12, exercise 5, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;Last year, 25% of a café&#39;s customers ordered tea. The owner suspects that this proportion has risen. She then takes a random sample of 40 customers, and 26 of them order tea. With p as the proportion of all her customers who now order tea, state the hypotheses for her test.&lt;/p&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="0" format="html"><text>&lt;p&gt;H₀: p &amp;gt; 0.25 and H₁: p = 0.25&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;The suspicion goes in H₁. H₀ needs a single value to calculate with.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100" format="html"><text>&lt;p&gt;H₀: p = 0.25 and H₁: p &amp;gt; 0.25&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;H₀ gives p one value, and H₁ is what was suspected before the data came in.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;H₀: p = 0.25 and H₁: p ≠ 0.25&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That tests whether the proportion has changed. Take H₁ from what she suspected, whatever the sample shows.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;H₀: p = 0.25 and H₁: p &amp;lt; 0.25&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That tests whether the proportion has fallen. Take H₁ from what she suspected, whatever the sample shows.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;H₀: p = 0.65 and H₁: p &amp;gt; 0.65&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That value comes from the sample. Hypotheses are about all the customers.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;H₀ keeps last year&#39;s value, 0.25. “Has risen” makes H₁ p &amp;gt; 0.25, so the test is one-tailed.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; (b) H₀: p = 0.25 and H₁: p &amp;gt; 0.25&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;You could write both hypotheses before the sample was taken.&lt;/p&gt;</text></hint>
</question>
<question type="multichoice">
<name><text>Lesson 12, exercise 5, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;Last year, 60% of a café&#39;s customers ordered tea. The owner suspects that this proportion has changed. She then takes a random sample of 40 customers, and 26 of them order tea. With p as the proportion of all her customers who now order tea, state the hypotheses for her test.&lt;/p&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="0" format="html"><text>&lt;p&gt;H₀: p ≠ 0.6 and H₁: p = 0.6&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;The suspicion goes in H₁. H₀ needs a single value to calculate with.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;H₀: p = 0.6 and H₁: p &amp;gt; 0.6&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That tests whether the proportion has risen. Take H₁ from what she suspected, whatever the sample shows.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100" format="html"><text>&lt;p&gt;H₀: p = 0.6 and H₁: p ≠ 0.6&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;H₀ gives p one value, and H₁ is what was suspected before the data came in.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;H₀: p = 0.6 and H₁: p &amp;lt; 0.6&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That tests whether the proportion has fallen. Take H₁ from what she suspected, whatever the sample shows.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;H₀: p = 0.65 and H₁: p ≠ 0.65&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That value comes from the sample. Hypotheses are about all the customers.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;H₀ keeps last year&#39;s value, 0.6. “Has changed” makes H₁ p ≠ 0.6, so the test is two-tailed.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; (c) H₀: p = 0.6 and H₁: p ≠ 0.6&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;You could write both hypotheses before the sample was taken.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/12 The bell curve and the test/Exercise 6</text></category></question>
<question type="numerical">
<name><text>Lesson 12, exercise 6, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;X ~ B(20, p) is used to test H₀: p = 0.2 against H₁: p &amp;gt; 0.2, at the 10% significance level. The critical region is X ≥ c. Find c. The table is for H₀.&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;k&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;4&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;5&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;6&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;7&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;8&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;9&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;P(X ≤ k)&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.6296&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.8042&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9133&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9679&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9900&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9974&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>7</text><tolerance>0.00000000007</tolerance><feedback format="html"><text>&lt;p&gt;The critical region is the biggest tail that stays within its allowance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>6</text><tolerance>0.00000000006</tolerance><feedback format="html"><text>&lt;p&gt;That tail holds too much. To find P(X ≥ c), take the entry &lt;em&gt;before&lt;/em&gt; c from 1.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>8</text><tolerance>0.00000000008</tolerance><feedback format="html"><text>&lt;p&gt;That tail is small enough, but so is a bigger one. Or: H₁ has one tail, which gets the whole of the level.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;The upper tail may hold 0.1. P(X ≥ 6) = 0.1958 is too much, and P(X ≥ 7) = 1 − P(X ≤ 6) = 0.0867 is not.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 7&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Does H₁ have one tail or two? How much probability may the upper tail hold?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;P(X ≥ c) = 1 − P(X ≤ c − 1). Find the smallest c that makes this small enough.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 12, exercise 6, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;X ~ B(40, p) is used to test H₀: p = 0.2 against H₁: p ≠ 0.2, at the 5% significance level. The upper part of the critical region is X ≥ c. Find c. The table is for H₀.&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;k&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;11&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;12&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;13&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;14&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;15&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;16&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;P(X ≤ k)&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9125&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9568&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9806&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9921&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9971&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9990&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>14</text><tolerance>0.00000000014</tolerance><feedback format="html"><text>&lt;p&gt;The critical region is the biggest tail that stays within its allowance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>13</text><tolerance>0.00000000013</tolerance><feedback format="html"><text>&lt;p&gt;That tail holds too much. To find P(X ≥ c), take the entry &lt;em&gt;before&lt;/em&gt; c from 1. Or: H₁ has two tails, and each gets only half of the level.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>15</text><tolerance>0.00000000015</tolerance><feedback format="html"><text>&lt;p&gt;That tail is small enough, but so is a bigger one.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;The upper tail may hold 0.025. P(X ≥ 13) = 0.0432 is too much, and P(X ≥ 14) = 1 − P(X ≤ 13) = 0.0194 is not.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 14&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Does H₁ have one tail or two? How much probability may the upper tail hold?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;P(X ≥ c) = 1 − P(X ≤ c − 1). Find the smallest c that makes this small enough.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 12, exercise 6, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;X ~ B(25, p) is used to test H₀: p = 0.2 against H₁: p ≠ 0.2, at the 5% significance level. The upper part of the critical region is X ≥ c. Find c. The table is for H₀.&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;k&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;6&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;7&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;8&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;9&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;10&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;11&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;P(X ≤ k)&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.7800&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.8909&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9532&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9827&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9944&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9985&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>10</text><tolerance>0.0000000001</tolerance><feedback format="html"><text>&lt;p&gt;The critical region is the biggest tail that stays within its allowance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>9</text><tolerance>0.00000000009</tolerance><feedback format="html"><text>&lt;p&gt;That tail holds too much. To find P(X ≥ c), take the entry &lt;em&gt;before&lt;/em&gt; c from 1. Or: H₁ has two tails, and each gets only half of the level.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>11</text><tolerance>0.00000000011</tolerance><feedback format="html"><text>&lt;p&gt;That tail is small enough, but so is a bigger one.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;The upper tail may hold 0.025. P(X ≥ 9) = 0.0468 is too much, and P(X ≥ 10) = 1 − P(X ≤ 9) = 0.0173 is not.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 10&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Does H₁ have one tail or two? How much probability may the upper tail hold?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;P(X ≥ c) = 1 − P(X ≤ c − 1). Find the smallest c that makes this small enough.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/12 The bell curve and the test/Exercise 7</text></category></question>
<question type="numerical">
<name><text>Lesson 12, exercise 7, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;A spinner is spun 18 times to test H₀: p = 0.25 against H₁: p &amp;gt; 0.25, where p is its probability of a win. H₀ is rejected if the number of wins, X, is 8 or more. In fact p = 0.45. Find the probability of a Type II error.&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;k&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;6&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;7&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;8&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;9&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;P(X ≤ k) if p = 0.25&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.8610&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9431&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9807&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9946&lt;/td&gt;
&lt;/tr&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;P(X ≤ k) if p = 0.45&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.2258&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.3915&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.5778&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.7473&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.391475464176</text><tolerance>0.000524535827915</tolerance><feedback format="html"><text>&lt;p&gt;A Type II error is a result outside the critical region, when H₀ is false.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.608524535824</text><tolerance>0.000475464182085</tolerance><feedback format="html"><text>&lt;p&gt;That is the power: the probability that the test &lt;em&gt;does&lt;/em&gt; reject H₀.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0569479806582</text><tolerance>0.0000479806587695</tolerance><feedback format="html"><text>&lt;p&gt;That is a Type I error: rejecting H₀ when it is true.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.57784909634</text><tolerance>0.000150903665778</tolerance><feedback format="html"><text>&lt;p&gt;With exactly 8 wins H₀ is rejected, which is the right decision here.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.943052019342</text><tolerance>0.0000520193514305</tolerance><feedback format="html"><text>&lt;p&gt;That assumes that H₀ is true. A Type II error happens only when it is false.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>39.1475464176</text><tolerance>0.0475464179915</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;H₀ is not rejected when X ≤ 7. Really X ~ B(18, 0.45), so read P(X ≤ 7) from that row. Take that from 1, and you have the power.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 39.148% or 39.15%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;In a Type II error, is H₀ rejected? Which values of X lead to that decision?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Use the row for the value that p really has.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 12, exercise 7, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;A spinner is spun 20 times to test H₀: p = 0.25 against H₁: p &amp;gt; 0.25, where p is its probability of a win. H₀ is rejected if the number of wins, X, is 8 or more. In fact p = 0.45. Find the probability of a Type II error.&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;k&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;6&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;7&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;8&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;9&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;P(X ≤ k) if p = 0.25&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.7858&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.8982&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9591&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9861&lt;/td&gt;
&lt;/tr&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;P(X ≤ k) if p = 0.45&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.1299&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.2520&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.4143&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.5914&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.252005862774</text><tolerance>0.00000586277652006</tolerance><feedback format="html"><text>&lt;p&gt;A Type II error is a result outside the critical region, when H₀ is false.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.747994137226</text><tolerance>0.00000586278147994</tolerance><feedback format="html"><text>&lt;p&gt;That is the power: the probability that the test &lt;em&gt;does&lt;/em&gt; reject H₀.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.101811856923</text><tolerance>0.000188143078018</tolerance><feedback format="html"><text>&lt;p&gt;That is a Type I error: rejecting H₀ when it is true.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.414306234116</text><tolerance>0.000306234120143</tolerance><feedback format="html"><text>&lt;p&gt;With exactly 8 wins H₀ is rejected, which is the right decision here.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.898188143077</text><tolerance>0.000188143085982</tolerance><feedback format="html"><text>&lt;p&gt;That assumes that H₀ is true. A Type II error happens only when it is false.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>25.2005862774</text><tolerance>0.000586277652006</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;H₀ is not rejected when X ≤ 7. Really X ~ B(20, 0.45), so read P(X ≤ 7) from that row. Take that from 1, and you have the power.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 25.201%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;In a Type II error, is H₀ rejected? Which values of X lead to that decision?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Use the row for the value that p really has.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 12, exercise 7, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;A spinner is spun 15 times to test H₀: p = 0.25 against H₁: p &amp;gt; 0.25, where p is its probability of a win. H₀ is rejected if the number of wins, X, is 9 or more. In fact p = 0.4. Find the probability of a Type II error.&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;k&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;7&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;8&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;9&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;10&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;P(X ≤ k) if p = 0.25&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9827&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9958&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9992&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9999&lt;/td&gt;
&lt;/tr&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;P(X ≤ k) if p = 0.4&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.7869&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9050&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9662&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9907&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.904952591843</text><tolerance>0.0000474081660495</tolerance><feedback format="html"><text>&lt;p&gt;A Type II error is a result outside the critical region, when H₀ is false.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0950474081567</text><tolerance>0.0000474081576505</tolerance><feedback format="html"><text>&lt;p&gt;That is the power: the probability that the test &lt;em&gt;does&lt;/em&gt; reject H₀.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.00419301446527</text><tolerance>0.00000301446531193</tolerance><feedback format="html"><text>&lt;p&gt;That is a Type I error: rejecting H₀ when it is true.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.966166697116</text><tolerance>0.000166697125662</tolerance><feedback format="html"><text>&lt;p&gt;With exactly 9 wins H₀ is rejected, which is the right decision here.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.995806985535</text><tolerance>0.000193014474958</tolerance><feedback format="html"><text>&lt;p&gt;That assumes that H₀ is true. A Type II error happens only when it is false.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>90.4952591843</text><tolerance>0.00474081660495</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;H₀ is not rejected when X ≤ 8. Really X ~ B(15, 0.4), so read P(X ≤ 8) from that row. Take that from 1, and you have the power.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 90.495%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;In a Type II error, is H₀ rejected? Which values of X lead to that decision?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Use the row for the value that p really has.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/12 The bell curve and the test/Exercise 8</text></category></question>
<question type="multichoice">
<name><text>Lesson 12, exercise 8, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;The usual treatment for an illness cures 20% of patients. A doctor believes that a new treatment cures a higher proportion. It cures 10 of a random sample of 20 patients. Stating your hypotheses, test her belief at the 5% significance level. Which result do you reach? The table is for X ~ B(20, 0.2).&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;k&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;8&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;9&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;10&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;11&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;P(X ≤ k)&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9900&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9974&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9994&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9999&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="0" format="html"><text>&lt;p&gt;The p-value is 0.0006. Reject H₀: there is enough evidence.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That is P(X &amp;gt; 10), without 10.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The p-value is 0.0006. Do not reject H₀: there is not enough evidence.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That is P(X &amp;gt; 10), without 10. H₀ is rejected when the p-value is &lt;em&gt;at most&lt;/em&gt; the level.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The p-value is 0.0020. Reject H₀: there is enough evidence.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That is P(X = 10). A p-value includes every more extreme result too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The p-value is 0.0020. Do not reject H₀: there is not enough evidence.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That is P(X = 10). A p-value includes every more extreme result too. H₀ is rejected when the p-value is &lt;em&gt;at most&lt;/em&gt; the level.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100" format="html"><text>&lt;p&gt;The p-value is 0.0026. Reject H₀: there is enough evidence.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;There is enough evidence, at the 5% level, that the new treatment cures more.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The p-value is 0.0026. Do not reject H₀: there is not enough evidence.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;H₀ is rejected when the p-value is &lt;em&gt;at most&lt;/em&gt; the level.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;H₀: p = 0.2 and H₁: p &amp;gt; 0.2. Under H₀, X ~ B(20, 0.2), and P(X ≥ 10) = 1 − 0.9974 = 0.0026, which is below 0.05. There is enough evidence, at the 5% level, that the new treatment cures more.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; (e) The p-value is 0.0026. Reject H₀: there is enough evidence.&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Write down H₀ and H₁. Which results are at least as extreme as hers?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Find P(X ≥ 10) under H₀, and compare it with the significance level.&lt;/p&gt;</text></hint>
</question>
<question type="multichoice">
<name><text>Lesson 12, exercise 8, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;The usual treatment for an illness cures 20% of patients. A doctor believes that a new treatment cures a higher proportion. It cures 8 of a random sample of 20 patients. Stating your hypotheses, test her belief at the 5% significance level. Which result do you reach? The table is for X ~ B(20, 0.2).&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;k&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;6&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;7&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;8&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;9&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;P(X ≤ k)&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9133&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9679&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9900&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9974&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="0" format="html"><text>&lt;p&gt;The p-value is 0.0221. Reject H₀: there is enough evidence.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That is P(X = 8). A p-value includes every more extreme result too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The p-value is 0.0221. Do not reject H₀: there is not enough evidence.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That is P(X = 8). A p-value includes every more extreme result too. H₀ is rejected when the p-value is &lt;em&gt;at most&lt;/em&gt; the level.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100" format="html"><text>&lt;p&gt;The p-value is 0.0321. Reject H₀: there is enough evidence.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;There is enough evidence, at the 5% level, that the new treatment cures more.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The p-value is 0.0321. Do not reject H₀: there is not enough evidence.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;H₀ is rejected when the p-value is &lt;em&gt;at most&lt;/em&gt; the level.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The p-value is 0.0100. Reject H₀: there is enough evidence.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That is P(X &amp;gt; 8), without 8.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The p-value is 0.0100. Do not reject H₀: there is not enough evidence.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That is P(X &amp;gt; 8), without 8. H₀ is rejected when the p-value is &lt;em&gt;at most&lt;/em&gt; the level.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;H₀: p = 0.2 and H₁: p &amp;gt; 0.2. Under H₀, X ~ B(20, 0.2), and P(X ≥ 8) = 1 − 0.9679 = 0.0321, which is below 0.05. There is enough evidence, at the 5% level, that the new treatment cures more.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; (c) The p-value is 0.0321. Reject H₀: there is enough evidence.&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Write down H₀ and H₁. Which results are at least as extreme as hers?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Find P(X ≥ 8) under H₀, and compare it with the significance level.&lt;/p&gt;</text></hint>
</question>
<question type="multichoice">
<name><text>Lesson 12, exercise 8, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;The usual treatment for an illness cures 20% of patients. A doctor believes that a new treatment cures a higher proportion. It cures 9 of a random sample of 20 patients. Stating your hypotheses, test her belief at the 5% significance level. Which result do you reach? The table is for X ~ B(20, 0.2).&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;k&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;7&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;8&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;9&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;10&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;P(X ≤ k)&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9679&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9900&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9974&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9994&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="100" format="html"><text>&lt;p&gt;The p-value is 0.0100. Reject H₀: there is enough evidence.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;There is enough evidence, at the 5% level, that the new treatment cures more.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The p-value is 0.0100. Do not reject H₀: there is not enough evidence.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;H₀ is rejected when the p-value is &lt;em&gt;at most&lt;/em&gt; the level.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The p-value is 0.0026. Reject H₀: there is enough evidence.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That is P(X &amp;gt; 9), without 9.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The p-value is 0.0026. Do not reject H₀: there is not enough evidence.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That is P(X &amp;gt; 9), without 9. H₀ is rejected when the p-value is &lt;em&gt;at most&lt;/em&gt; the level.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The p-value is 0.0074. Reject H₀: there is enough evidence.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That is P(X = 9). A p-value includes every more extreme result too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The p-value is 0.0074. Do not reject H₀: there is not enough evidence.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That is P(X = 9). A p-value includes every more extreme result too. H₀ is rejected when the p-value is &lt;em&gt;at most&lt;/em&gt; the level.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;H₀: p = 0.2 and H₁: p &amp;gt; 0.2. Under H₀, X ~ B(20, 0.2), and P(X ≥ 9) = 1 − 0.9900 = 0.0100, which is below 0.05. There is enough evidence, at the 5% level, that the new treatment cures more.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; (a) The p-value is 0.0100. Reject H₀: there is enough evidence.&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Write down H₀ and H₁. Which results are at least as extreme as hers?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Find P(X ≥ 9) under H₀, and compare it with the significance level.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/12 The bell curve and the test/Exercise 9</text></category></question>
<question type="numerical">
<name><text>Lesson 12, exercise 9, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;A machine fills bags with flour. Their masses are normally distributed, with standard deviation 12 g, and the mean should be 500 g. A random sample of 25 bags has mean 495.8 g. Test, at the 5% significance level, whether the mean has changed. Give the p-value as your answer.&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;z&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;0.35&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1.00&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1.75&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1.96&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;Φ(z)&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.6368&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.8413&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9599&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9750&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.0801183137276</text><tolerance>0.0000816862732012</tolerance><feedback format="html"><text>&lt;p&gt;At the 5% level, do not reject H₀: there is not enough evidence that the mean has changed.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0400591568638</text><tolerance>0.0000408431366006</tolerance><feedback format="html"><text>&lt;p&gt;That is one tail. A mean as far &lt;em&gt;above&lt;/em&gt; 500 would be just as extreme.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.7264</text><tolerance>0.000400000007264</tolerance><feedback format="html"><text>&lt;p&gt;12 g is the spread of single bags. A mean of 25 varies much less.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.3632</text><tolerance>0.000200000003632</tolerance><feedback format="html"><text>&lt;p&gt;Divide by the standard error of the mean, and count both tails.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>-1.75</text><tolerance>0.0000000000175</tolerance><feedback format="html"><text>&lt;p&gt;That is z. Now find the area in the tails.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1.75</text><tolerance>0.0000000000175</tolerance><feedback format="html"><text>&lt;p&gt;That is the size of z. Now find the area in the tails.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.959940843136</text><tolerance>0.0000591568735994</tolerance><feedback format="html"><text>&lt;p&gt;That is Φ(z). A p-value is the area in the tails.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>8.01183137276</text><tolerance>0.00183137284012</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;H₀: μ = 500 and H₁: μ ≠ 500. The standard error is 12 ÷ √25 = 2.4, so z = (495.8 − 500) ÷ 2.4 = −1.75. The p-value is both tails, 2 × (1 − Φ(1.75)). At the 5% level, do not reject H₀: there is not enough evidence that the mean has changed.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 8.0118% or 8.02%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;You are testing a sample &lt;em&gt;mean&lt;/em&gt;, so find its standard error before you find z.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;“Changed” could be either way. How many tails is that?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 12, exercise 9, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;A machine fills bags with flour. Their masses are normally distributed, with standard deviation 12 g, and the mean should be 500 g. A random sample of 16 bags has mean 495.2 g. Test, at the 5% significance level, whether the mean has changed. Give the p-value as your answer.&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;z&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;0.40&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1.00&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1.60&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1.96&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;Φ(z)&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.6554&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.8413&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9452&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9750&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.109598583399</text><tolerance>0.000401416602096</tolerance><feedback format="html"><text>&lt;p&gt;At the 5% level, do not reject H₀: there is not enough evidence that the mean has changed.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0547992916996</text><tolerance>0.000000708300947993</tolerance><feedback format="html"><text>&lt;p&gt;That is one tail. A mean as far &lt;em&gt;above&lt;/em&gt; 500 would be just as extreme.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.6892</text><tolerance>0.000200000006892</tolerance><feedback format="html"><text>&lt;p&gt;12 g is the spread of single bags. A mean of 16 varies much less.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.3446</text><tolerance>0.000400000003446</tolerance><feedback format="html"><text>&lt;p&gt;Divide by the standard error of the mean, and count both tails.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>-1.6</text><tolerance>0.000000000016</tolerance><feedback format="html"><text>&lt;p&gt;That is z. Now find the area in the tails.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1.6</text><tolerance>0.000000000016</tolerance><feedback format="html"><text>&lt;p&gt;That is the size of z. Now find the area in the tails.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.9452007083</text><tolerance>0.000200708309452</tolerance><feedback format="html"><text>&lt;p&gt;That is Φ(z). A p-value is the area in the tails.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>10.9598583399</text><tolerance>0.0401416602096</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;H₀: μ = 500 and H₁: μ ≠ 500. The standard error is 12 ÷ √16 = 3, so z = (495.2 − 500) ÷ 3 = −1.60. The p-value is both tails, 2 × (1 − Φ(1.60)). At the 5% level, do not reject H₀: there is not enough evidence that the mean has changed.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 10.96%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;You are testing a sample &lt;em&gt;mean&lt;/em&gt;, so find its standard error before you find z.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;“Changed” could be either way. How many tails is that?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 12, exercise 9, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;A machine fills bags with flour. Their masses are normally distributed, with standard deviation 10 g, and the mean should be 500 g. A random sample of 16 bags has mean 496.4 g. Test, at the 5% significance level, whether the mean has changed. Give the p-value as your answer.&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;z&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;0.36&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1.00&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1.44&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1.96&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;Φ(z)&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.6406&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.8413&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9251&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9750&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.149867399069</text><tolerance>0.000267399070499</tolerance><feedback format="html"><text>&lt;p&gt;At the 5% level, do not reject H₀: there is not enough evidence that the mean has changed.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0749336995343</text><tolerance>0.0000336995350493</tolerance><feedback format="html"><text>&lt;p&gt;That is one tail. A mean as far &lt;em&gt;above&lt;/em&gt; 500 would be just as extreme.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.7188</text><tolerance>0.000200000007188</tolerance><feedback format="html"><text>&lt;p&gt;10 g is the spread of single bags. A mean of 16 varies much less.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.3594</text><tolerance>0.000400000003594</tolerance><feedback format="html"><text>&lt;p&gt;Divide by the standard error of the mean, and count both tails.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>-1.44</text><tolerance>0.0000000000144</tolerance><feedback format="html"><text>&lt;p&gt;That is z. Now find the area in the tails.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1.44</text><tolerance>0.0000000000144</tolerance><feedback format="html"><text>&lt;p&gt;That is the size of z. Now find the area in the tails.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.925066300466</text><tolerance>0.0000663004752507</tolerance><feedback format="html"><text>&lt;p&gt;That is Φ(z). A p-value is the area in the tails.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>14.9867399069</text><tolerance>0.0132600932499</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;H₀: μ = 500 and H₁: μ ≠ 500. The standard error is 10 ÷ √16 = 2.5, so z = (496.4 − 500) ÷ 2.5 = −1.44. The p-value is both tails, 2 × (1 − Φ(1.44)). At the 5% level, do not reject H₀: there is not enough evidence that the mean has changed.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 14.987%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;You are testing a sample &lt;em&gt;mean&lt;/em&gt;, so find its standard error before you find z.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;“Changed” could be either way. How many tails is that?&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/12 The bell curve and the test/A harder question</text></category></question>
<question type="cloze">
<name><text>Lesson 12, a harder question, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;A theory says that a plant&#39;s flowers are red, pink or white in the ratio 1 : 2 : 1. Of 120 plants, 42 are red, 57 pink and 21 white. Find the chi-squared statistic for a test of the theory, and its degrees of freedom.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;chi-squared: {1:NUMERICAL:%100%7.65:0.0000000000765#~%0%7.44360902256:0.00360902263444#&amp;lt;p&amp;gt;Divide each squared gap by the &amp;lt;em&amp;gt;expected&amp;lt;/em&amp;gt; count.&amp;lt;/p&amp;gt;~%0%234:0.00000000234#&amp;lt;p&amp;gt;Each squared gap must be divided by its expected count.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;degrees of freedom: {1:NUMERICAL:%100%2:0.00000000002#~%0%3:0.00000000003#&amp;lt;p&amp;gt;The total is fixed, so the last count follows from the others.&amp;lt;/p&amp;gt;~%0%119:0.00000000119#&amp;lt;p&amp;gt;Degrees of freedom come from the number of groups, not the number of plants.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;χ² = 144/30 + 9/60 + 81/30. Three groups give 3 − 1 degrees of freedom, so compare it with 5.991. There is enough evidence, at the 5% level, against the theory.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; chi-squared: 7.65; degrees of freedom: 2&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Share the plants out in the theory&#39;s ratio, to get the expected counts.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Add (observed − expected)² ÷ expected. How many counts are free, given the total?&lt;/p&gt;</text></hint>
</question>
<question type="cloze">
<name><text>Lesson 12, a harder question, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;A theory says that a plant&#39;s flowers are red, pink or white in the ratio 1 : 2 : 1. Of 120 plants, 40 are red, 57 pink and 23 white. Find the chi-squared statistic for a test of the theory, and its degrees of freedom.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;chi-squared: {1:NUMERICAL:%100%5.11666666667:0.00333333338117#~%0%4.78832951945:0.00167048059788#&amp;lt;p&amp;gt;Divide each squared gap by the &amp;lt;em&amp;gt;expected&amp;lt;/em&amp;gt; count.&amp;lt;/p&amp;gt;~%0%158:0.00000000158#&amp;lt;p&amp;gt;Each squared gap must be divided by its expected count.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;degrees of freedom: {1:NUMERICAL:%100%2:0.00000000002#~%0%3:0.00000000003#&amp;lt;p&amp;gt;The total is fixed, so the last count follows from the others.&amp;lt;/p&amp;gt;~%0%119:0.00000000119#&amp;lt;p&amp;gt;Degrees of freedom come from the number of groups, not the number of plants.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;χ² = 100/30 + 9/60 + 49/30. Three groups give 3 − 1 degrees of freedom, so compare it with 5.991. There is not enough evidence, at the 5% level, against the theory.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; chi-squared: 307/60 (5.1167); degrees of freedom: 2&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Share the plants out in the theory&#39;s ratio, to get the expected counts.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Add (observed − expected)² ÷ expected. How many counts are free, given the total?&lt;/p&gt;</text></hint>
</question>
<question type="cloze">
<name><text>Lesson 12, a harder question, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;A theory says that a plant&#39;s flowers are red, pink or white in the ratio 1 : 2 : 1. Of 120 plants, 34 are red, 57 pink and 29 white. Find the chi-squared statistic for a test of the theory, and its degrees of freedom.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;chi-squared: {1:NUMERICAL:%100%0.716666666667:0.000333333340167#~%0%0.662965730757:0.0000342692496297#&amp;lt;p&amp;gt;Divide each squared gap by the &amp;lt;em&amp;gt;expected&amp;lt;/em&amp;gt; count.&amp;lt;/p&amp;gt;~%0%26:0.00000000026#&amp;lt;p&amp;gt;Each squared gap must be divided by its expected count.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;degrees of freedom: {1:NUMERICAL:%100%2:0.00000000002#~%0%3:0.00000000003#&amp;lt;p&amp;gt;The total is fixed, so the last count follows from the others.&amp;lt;/p&amp;gt;~%0%119:0.00000000119#&amp;lt;p&amp;gt;Degrees of freedom come from the number of groups, not the number of plants.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;χ² = 16/30 + 9/60 + 1/30. Three groups give 3 − 1 degrees of freedom, so compare it with 5.991. There is not enough evidence, at the 5% level, against the theory.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; chi-squared: 43/60 (0.71667); degrees of freedom: 2&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Share the plants out in the theory&#39;s ratio, to get the expected counts.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Add (observed − expected)² ÷ expected. How many counts are free, given the total?&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/13 Build a bot/Exercise 1</text></category></question>
<question type="numerical">
<name><text>Lesson 13, exercise 1, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;A bot has 1 3 3 5 6, with a re-roll left and 9 boxes open. It may hold any of the dice (all or none, if it likes), or fill any open box at once. How many different moves has it? Holds that show the same faces count as one.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>33</text><tolerance>0.00000000033</tolerance><feedback format="html"><text>&lt;p&gt;A bot picks one of these moves, and the review compares it with all the rest.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>24</text><tolerance>0.00000000024</tolerance><feedback format="html"><text>&lt;p&gt;Those are the holds. It may also fill a box now.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>41</text><tolerance>0.00000000041</tolerance><feedback format="html"><text>&lt;p&gt;You let each die be held or not. But two dice with one face give the same hold.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>216</text><tolerance>0.00000000216</tolerance><feedback format="html"><text>&lt;p&gt;A move is a hold or a box, never both, so these two counts are not multiplied.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>32</text><tolerance>0.00000000032</tolerance><feedback format="html"><text>&lt;p&gt;You are one short. Holding nothing is a move, and so is holding everything.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Choosing how many to hold of each face gives 2 × 3 × 2 × 2 = 24 holds. A move is a hold &lt;em&gt;or&lt;/em&gt; a box, so add the 9 boxes.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 33&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Count the holds and the boxes separately.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;For each face, choose how many of its dice to hold. None is a choice too.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 13, exercise 1, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;A bot has 1 3 3 5 6, with a re-roll left and 5 boxes open. It may hold any of the dice (all or none, if it likes), or fill any open box at once. How many different moves has it? Holds that show the same faces count as one.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>29</text><tolerance>0.00000000029</tolerance><feedback format="html"><text>&lt;p&gt;A bot picks one of these moves, and the review compares it with all the rest.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>24</text><tolerance>0.00000000024</tolerance><feedback format="html"><text>&lt;p&gt;Those are the holds. It may also fill a box now.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>37</text><tolerance>0.00000000037</tolerance><feedback format="html"><text>&lt;p&gt;You let each die be held or not. But two dice with one face give the same hold.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>120</text><tolerance>0.0000000012</tolerance><feedback format="html"><text>&lt;p&gt;A move is a hold or a box, never both, so these two counts are not multiplied.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>28</text><tolerance>0.00000000028</tolerance><feedback format="html"><text>&lt;p&gt;You are one short. Holding nothing is a move, and so is holding everything.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Choosing how many to hold of each face gives 2 × 3 × 2 × 2 = 24 holds. A move is a hold &lt;em&gt;or&lt;/em&gt; a box, so add the 5 boxes.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 29&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Count the holds and the boxes separately.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;For each face, choose how many of its dice to hold. None is a choice too.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 13, exercise 1, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;A bot has 3 3 3 3 5, with a re-roll left and 3 boxes open. It may hold any of the dice (all or none, if it likes), or fill any open box at once. How many different moves has it? Holds that show the same faces count as one.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>13</text><tolerance>0.00000000013</tolerance><feedback format="html"><text>&lt;p&gt;A bot picks one of these moves, and the review compares it with all the rest.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>10</text><tolerance>0.0000000001</tolerance><feedback format="html"><text>&lt;p&gt;Those are the holds. It may also fill a box now.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>35</text><tolerance>0.00000000035</tolerance><feedback format="html"><text>&lt;p&gt;You let each die be held or not. But two dice with one face give the same hold.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>30</text><tolerance>0.0000000003</tolerance><feedback format="html"><text>&lt;p&gt;A move is a hold or a box, never both, so these two counts are not multiplied.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>12</text><tolerance>0.00000000012</tolerance><feedback format="html"><text>&lt;p&gt;You are one short. Holding nothing is a move, and so is holding everything.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Choosing how many to hold of each face gives 5 × 2 = 10 holds. A move is a hold &lt;em&gt;or&lt;/em&gt; a box, so add the 3 boxes.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 13&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Count the holds and the boxes separately.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;For each face, choose how many of its dice to hold. None is a choice too.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/13 Build a bot/Exercise 2</text></category></question>
<question type="numerical">
<name><text>Lesson 13, exercise 2, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;Perfect play averages 254.6 points. In 50 games a bot&#39;s scores average 200. Its holds cost 42 points a game, and its boxes cost 7. Use the costs to estimate its true mean.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>205.6</text><tolerance>0.400000002056</tolerance><feedback format="html"><text>&lt;p&gt;The scores fell short of that, so the bot was a little unlucky in these games.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>200</text><tolerance>0.000000002</tolerance><feedback format="html"><text>&lt;p&gt;That comes from the scores, with all their luck.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>151</text><tolerance>0.00000000151</tolerance><feedback format="html"><text>&lt;p&gt;The bot&#39;s scores have already paid those costs. Start from perfect play.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>249</text><tolerance>0.00000000249</tolerance><feedback format="html"><text>&lt;p&gt;That is what perfect choices might have made of this luck. The bot makes its own.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>212.6</text><tolerance>0.400000002126</tolerance><feedback format="html"><text>&lt;p&gt;The boxes cost points too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>247.6</text><tolerance>0.400000002476</tolerance><feedback format="html"><text>&lt;p&gt;The holds cost points too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Luck averages 0, which leaves 254.6 − 42 − 7.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 205.6&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;A score is perfect play&#39;s mean, less the costs, plus luck.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;What does luck average in the long run? One of the figures is not needed.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 13, exercise 2, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;Perfect play averages 254.6 points. In 50 games a bot&#39;s scores average 211. Its holds cost 31 points a game, and its boxes cost 7. Use the costs to estimate its true mean.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>216.6</text><tolerance>0.400000002166</tolerance><feedback format="html"><text>&lt;p&gt;The scores fell short of that, so the bot was a little unlucky in these games.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>211</text><tolerance>0.00000000211</tolerance><feedback format="html"><text>&lt;p&gt;That comes from the scores, with all their luck.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>173</text><tolerance>0.00000000173</tolerance><feedback format="html"><text>&lt;p&gt;The bot&#39;s scores have already paid those costs. Start from perfect play.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>249</text><tolerance>0.00000000249</tolerance><feedback format="html"><text>&lt;p&gt;That is what perfect choices might have made of this luck. The bot makes its own.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>223.6</text><tolerance>0.400000002236</tolerance><feedback format="html"><text>&lt;p&gt;The boxes cost points too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>247.6</text><tolerance>0.400000002476</tolerance><feedback format="html"><text>&lt;p&gt;The holds cost points too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Luck averages 0, which leaves 254.6 − 31 − 7.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 216.6&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;A score is perfect play&#39;s mean, less the costs, plus luck.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;What does luck average in the long run? One of the figures is not needed.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 13, exercise 2, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;Perfect play averages 254.6 points. In 50 games a bot&#39;s scores average 213. Its holds cost 10 points a game, and its boxes cost 26. Use the costs to estimate its true mean.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>218.6</text><tolerance>0.400000002186</tolerance><feedback format="html"><text>&lt;p&gt;The scores fell short of that, so the bot was a little unlucky in these games.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>213</text><tolerance>0.00000000213</tolerance><feedback format="html"><text>&lt;p&gt;That comes from the scores, with all their luck.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>177</text><tolerance>0.00000000177</tolerance><feedback format="html"><text>&lt;p&gt;The bot&#39;s scores have already paid those costs. Start from perfect play.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>249</text><tolerance>0.00000000249</tolerance><feedback format="html"><text>&lt;p&gt;That is what perfect choices might have made of this luck. The bot makes its own.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>244.6</text><tolerance>0.400000002446</tolerance><feedback format="html"><text>&lt;p&gt;The boxes cost points too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>228.6</text><tolerance>0.400000002286</tolerance><feedback format="html"><text>&lt;p&gt;The holds cost points too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Luck averages 0, which leaves 254.6 − 10 − 26.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 218.6&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;A score is perfect play&#39;s mean, less the costs, plus luck.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;What does luck average in the long run? One of the figures is not needed.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/13 Build a bot/Exercise 3</text></category></question>
<question type="numerical">
<name><text>Lesson 13, exercise 3, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;A bot&#39;s scores have a standard deviation of 60, and its costs in a game have one of 30. How many games must you review to get the same standard error as the scores of 900 games give? (A standard error is the standard deviation divided by the square root of the number of games.)&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>225</text><tolerance>0.00000000225</tolerance><feedback format="html"><text>&lt;p&gt;Taking luck out of a measurement is worth far more than playing extra games.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>450</text><tolerance>0.0000000045</tolerance><feedback format="html"><text>&lt;p&gt;A standard error falls with the square root of the games, not with the games.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>15</text><tolerance>0.00000000015</tolerance><feedback format="html"><text>&lt;p&gt;That is the square root of the number of games. There is one more step.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>3600</text><tolerance>0.000000036</tolerance><feedback format="html"><text>&lt;p&gt;The costs vary less than the scores, so they need fewer games, not more.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;We need \(30 / \sqrt{n} = 2\), so \(\sqrt{n}\) is 15. Square that.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 225&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Find the standard error that the scores give.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Write the standard error of the costs with n games, and set the two equal.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 13, exercise 3, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;A bot&#39;s scores have a standard deviation of 60, and its costs in a game have one of 30. How many games must you review to get the same standard error as the scores of 3,600 games give? (A standard error is the standard deviation divided by the square root of the number of games.)&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>900</text><tolerance>0.000000009</tolerance><feedback format="html"><text>&lt;p&gt;Taking luck out of a measurement is worth far more than playing extra games.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1800</text><tolerance>0.000000018</tolerance><feedback format="html"><text>&lt;p&gt;A standard error falls with the square root of the games, not with the games.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>30</text><tolerance>0.0000000003</tolerance><feedback format="html"><text>&lt;p&gt;That is the square root of the number of games. There is one more step.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>14400</text><tolerance>0.000000144</tolerance><feedback format="html"><text>&lt;p&gt;The costs vary less than the scores, so they need fewer games, not more.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;We need \(30 / \sqrt{n} = 1\), so \(\sqrt{n}\) is 30. Square that.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 900&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Find the standard error that the scores give.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Write the standard error of the costs with n games, and set the two equal.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 13, exercise 3, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;A bot&#39;s scores have a standard deviation of 60, and its costs in a game have one of 20. How many games must you review to get the same standard error as the scores of 3,600 games give? (A standard error is the standard deviation divided by the square root of the number of games.)&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>400</text><tolerance>0.000000004</tolerance><feedback format="html"><text>&lt;p&gt;Taking luck out of a measurement is worth far more than playing extra games.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1200</text><tolerance>0.000000012</tolerance><feedback format="html"><text>&lt;p&gt;A standard error falls with the square root of the games, not with the games.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>20</text><tolerance>0.0000000002</tolerance><feedback format="html"><text>&lt;p&gt;That is the square root of the number of games. There is one more step.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>32400</text><tolerance>0.000000324</tolerance><feedback format="html"><text>&lt;p&gt;The costs vary less than the scores, so they need fewer games, not more.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;We need \(20 / \sqrt{n} = 1\), so \(\sqrt{n}\) is 20. Square that.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 400&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Find the standard error that the scores give.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Write the standard error of the costs with n games, and set the two equal.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/13 Build a bot/Exercise 4</text></category></question>
<question type="cloze">
<name><text>Lesson 13, exercise 4, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;In 20 games, a bot broke up a large straight 14 times, at a mean cost of 15 points each time. It held the wrong pair 50 times, at a mean cost of 4. How many points does each kind of mistake cost in one game, on average?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;straight: {1:NUMERICAL:%100%10.5:0.000000000105#~%0%210:0.0000000021#&amp;lt;p&amp;gt;That is the cost in all the games together. The question asks about one game.&amp;lt;/p&amp;gt;~%0%15:0.00000000015#&amp;lt;p&amp;gt;That is the cost of making it once. How often is it made in a game?&amp;lt;/p&amp;gt;~%0%0.7:0.000000000007#&amp;lt;p&amp;gt;That is how often it happens in a game. Each time has a cost.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;pair: {1:NUMERICAL:%100%10:0.0000000001#~%0%200:0.000000002#&amp;lt;p&amp;gt;That is the cost in all the games together. The question asks about one game.&amp;lt;/p&amp;gt;~%0%4:0.00000000004#&amp;lt;p&amp;gt;That is the cost of making it once. How often is it made in a game?&amp;lt;/p&amp;gt;~%0%2.5:0.000000000025#&amp;lt;p&amp;gt;That is how often it happens in a game. Each time has a cost.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;The straights cost 14 × 15 ÷ 20 in a game, and the pairs cost 50 × 4 ÷ 20.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; straight: 10.5; pair: 10&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;What did each kind cost in all?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Share that total among the games.&lt;/p&gt;</text></hint>
</question>
<question type="cloze">
<name><text>Lesson 13, exercise 4, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;In 20 games, a bot broke up a large straight 10 times, at a mean cost of 15 points each time. It held the wrong pair 30 times, at a mean cost of 4. How many points does each kind of mistake cost in one game, on average?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;straight: {1:NUMERICAL:%100%7.5:0.000000000075#~%0%150:0.0000000015#&amp;lt;p&amp;gt;That is the cost in all the games together. The question asks about one game.&amp;lt;/p&amp;gt;~%0%15:0.00000000015#&amp;lt;p&amp;gt;That is the cost of making it once. How often is it made in a game?&amp;lt;/p&amp;gt;~%0%0.5:0.000000000005#&amp;lt;p&amp;gt;That is how often it happens in a game. Each time has a cost.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;pair: {1:NUMERICAL:%100%6:0.00000000006#~%0%120:0.0000000012#&amp;lt;p&amp;gt;That is the cost in all the games together. The question asks about one game.&amp;lt;/p&amp;gt;~%0%4:0.00000000004#&amp;lt;p&amp;gt;That is the cost of making it once. How often is it made in a game?&amp;lt;/p&amp;gt;~%0%1.5:0.000000000015#&amp;lt;p&amp;gt;That is how often it happens in a game. Each time has a cost.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;The straights cost 10 × 15 ÷ 20 in a game, and the pairs cost 30 × 4 ÷ 20.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; straight: 7.5; pair: 6&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;What did each kind cost in all?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Share that total among the games.&lt;/p&gt;</text></hint>
</question>
<question type="cloze">
<name><text>Lesson 13, exercise 4, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;In 20 games, a bot broke up a large straight 10 times, at a mean cost of 15 points each time. It held the wrong pair 50 times, at a mean cost of 4. How many points does each kind of mistake cost in one game, on average?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;straight: {1:NUMERICAL:%100%7.5:0.000000000075#~%0%150:0.0000000015#&amp;lt;p&amp;gt;That is the cost in all the games together. The question asks about one game.&amp;lt;/p&amp;gt;~%0%15:0.00000000015#&amp;lt;p&amp;gt;That is the cost of making it once. How often is it made in a game?&amp;lt;/p&amp;gt;~%0%0.5:0.000000000005#&amp;lt;p&amp;gt;That is how often it happens in a game. Each time has a cost.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;pair: {1:NUMERICAL:%100%10:0.0000000001#~%0%200:0.000000002#&amp;lt;p&amp;gt;That is the cost in all the games together. The question asks about one game.&amp;lt;/p&amp;gt;~%0%4:0.00000000004#&amp;lt;p&amp;gt;That is the cost of making it once. How often is it made in a game?&amp;lt;/p&amp;gt;~%0%2.5:0.000000000025#&amp;lt;p&amp;gt;That is how often it happens in a game. Each time has a cost.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;The straights cost 10 × 15 ÷ 20 in a game, and the pairs cost 50 × 4 ÷ 20.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; straight: 7.5; pair: 10&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;What did each kind cost in all?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Share that total among the games.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>$course$/top/Yahtzee Odds/13 Build a bot/Exercise 5</text></category></question>
<question type="cloze">
<name><text>Lesson 13, exercise 5, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;A turn ends with 1 2 2 2 5. Three boxes are open, and their usual points are: twos 4, three of a kind 15, chance 23. A box&#39;s &lt;em&gt;gain&lt;/em&gt; is its points now, less its usual points. What is each box&#39;s gain?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;twos: {1:NUMERICAL:%100%2:0.00000000002#~%0%6:0.00000000006#&amp;lt;p&amp;gt;Those are the points now. Take off the usual ones.&amp;lt;/p&amp;gt;~%0%-2:0.00000000002#&amp;lt;p&amp;gt;A gain is positive when the hand beats the usual points. Check your signs.&amp;lt;/p&amp;gt;~%0%10:0.0000000001#&amp;lt;p&amp;gt;Filling a box gives up its usual points, so they count against it.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;three of a kind: {1:NUMERICAL:%100%-3:0.00000000003#~%0%12:0.00000000012#&amp;lt;p&amp;gt;Those are the points now. Take off the usual ones.&amp;lt;/p&amp;gt;~%0%3:0.00000000003#&amp;lt;p&amp;gt;A gain is positive when the hand beats the usual points. Check your signs.&amp;lt;/p&amp;gt;~%0%27:0.00000000027#&amp;lt;p&amp;gt;Filling a box gives up its usual points, so they count against it.&amp;lt;/p&amp;gt;~%0%-9:0.00000000009#&amp;lt;p&amp;gt;Three of a kind scores all five dice, not just the three that match.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;chance: {1:NUMERICAL:%100%-11:0.00000000011#~%0%12:0.00000000012#&amp;lt;p&amp;gt;Those are the points now. Take off the usual ones.&amp;lt;/p&amp;gt;~%0%11:0.00000000011#&amp;lt;p&amp;gt;A gain is positive when the hand beats the usual points. Check your signs.&amp;lt;/p&amp;gt;~%0%35:0.00000000035#&amp;lt;p&amp;gt;Filling a box gives up its usual points, so they count against it.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;twos: 6 − 4; three of a kind: 12 − 15; chance: 12 − 23.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; twos: 2; three of a kind: -3; chance: -11&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Score the hand in each box. Three of a kind and chance add up all five dice.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;A gain is negative when the box usually does better.&lt;/p&gt;</text></hint>
</question>
<question type="cloze">
<name><text>Lesson 13, exercise 5, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;A turn ends with 1 2 5 5 5. Three boxes are open, and their usual points are: fives 11, three of a kind 15, chance 23. A box&#39;s &lt;em&gt;gain&lt;/em&gt; is its points now, less its usual points. What is each box&#39;s gain?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;fives: {1:NUMERICAL:%100%4:0.00000000004#~%0%15:0.00000000015#&amp;lt;p&amp;gt;Those are the points now. Take off the usual ones.&amp;lt;/p&amp;gt;~%0%-4:0.00000000004#&amp;lt;p&amp;gt;A gain is positive when the hand beats the usual points. Check your signs.&amp;lt;/p&amp;gt;~%0%26:0.00000000026#&amp;lt;p&amp;gt;Filling a box gives up its usual points, so they count against it.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;three of a kind: {1:NUMERICAL:%100%3:0.00000000003#~%0%18:0.00000000018#&amp;lt;p&amp;gt;Those are the points now. Take off the usual ones.&amp;lt;/p&amp;gt;~%0%-3:0.00000000003#&amp;lt;p&amp;gt;A gain is positive when the hand beats the usual points. Check your signs.&amp;lt;/p&amp;gt;~%0%33:0.00000000033#&amp;lt;p&amp;gt;Filling a box gives up its usual points, so they count against it.&amp;lt;/p&amp;gt;~%0%0:0.000000000001#&amp;lt;p&amp;gt;Three of a kind scores all five dice, not just the three that match.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;chance: {1:NUMERICAL:%100%-5:0.00000000005#~%0%18:0.00000000018#&amp;lt;p&amp;gt;Those are the points now. Take off the usual ones.&amp;lt;/p&amp;gt;~%0%5:0.00000000005#&amp;lt;p&amp;gt;A gain is positive when the hand beats the usual points. Check your signs.&amp;lt;/p&amp;gt;~%0%41:0.00000000041#&amp;lt;p&amp;gt;Filling a box gives up its usual points, so they count against it.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;fives: 15 − 11; three of a kind: 18 − 15; chance: 18 − 23.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; fives: 4; three of a kind: 3; chance: -5&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Score the hand in each box. Three of a kind and chance add up all five dice.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;A gain is negative when the box usually does better.&lt;/p&gt;</text></hint>
</question>
<question type="cloze">
<name><text>Lesson 13, exercise 5, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;A turn ends with 1 3 4 4 4. Three boxes are open, and their usual points are: fours 8, three of a kind 15, chance 23. A box&#39;s &lt;em&gt;gain&lt;/em&gt; is its points now, less its usual points. What is each box&#39;s gain?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;fours: {1:NUMERICAL:%100%4:0.00000000004#~%0%12:0.00000000012#&amp;lt;p&amp;gt;Those are the points now. Take off the usual ones.&amp;lt;/p&amp;gt;~%0%-4:0.00000000004#&amp;lt;p&amp;gt;A gain is positive when the hand beats the usual points. Check your signs.&amp;lt;/p&amp;gt;~%0%20:0.0000000002#&amp;lt;p&amp;gt;Filling a box gives up its usual points, so they count against it.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;three of a kind: {1:NUMERICAL:%100%1:0.00000000001#~%0%16:0.00000000016#&amp;lt;p&amp;gt;Those are the points now. Take off the usual ones.&amp;lt;/p&amp;gt;~%0%-1:0.00000000001#&amp;lt;p&amp;gt;A gain is positive when the hand beats the usual points. Check your signs.&amp;lt;/p&amp;gt;~%0%31:0.00000000031#&amp;lt;p&amp;gt;Filling a box gives up its usual points, so they count against it.&amp;lt;/p&amp;gt;~%0%-3:0.00000000003#&amp;lt;p&amp;gt;Three of a kind scores all five dice, not just the three that match.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;chance: {1:NUMERICAL:%100%-7:0.00000000007#~%0%16:0.00000000016#&amp;lt;p&amp;gt;Those are the points now. Take off the usual ones.&amp;lt;/p&amp;gt;~%0%7:0.00000000007#&amp;lt;p&amp;gt;A gain is positive when the hand beats the usual points. Check your signs.&amp;lt;/p&amp;gt;~%0%39:0.00000000039#&amp;lt;p&amp;gt;Filling a box gives up its usual points, so they count against it.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;fours: 12 − 8; three of a kind: 16 − 15; chance: 16 − 23.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; fours: 4; three of a kind: 1; chance: -7&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Score the hand in each box. Three of a kind and chance add up all five dice.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;A gain is negative when the box usually does better.&lt;/p&gt;</text></hint>
</question>
</quiz>