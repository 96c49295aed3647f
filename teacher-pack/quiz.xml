<?xml version="1.0" encoding="UTF-8"?>
<quiz>
<question type="category"><category><text>top/Yahtzee Odds/01 Counting outcomes/Exercise 1</text></category></question>
<question type="numerical">
<name><text>Lesson 01, exercise 1, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll 3 dice, each with 4 sides. How many outcomes are there?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>64</text><tolerance>0.00000000064</tolerance><feedback format="html"><text>&lt;p&gt;Each extra die multiplies the outcomes by its number of sides.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>12</text><tolerance>0.00000000012</tolerance><feedback format="html"><text>&lt;p&gt;You added the choices. Each face of one die goes with &lt;em&gt;every&lt;/em&gt; face of the next.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>81</text><tolerance>0.00000000081</tolerance><feedback format="html"><text>&lt;p&gt;The dice and the sides have changed places. Which one is the number of choices?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>20</text><tolerance>0.0000000002</tolerance><feedback format="html"><text>&lt;p&gt;You ignored the order. A 1 and then a 2 is a different outcome from 2 and then 1.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>24</text><tolerance>0.00000000024</tolerance><feedback format="html"><text>&lt;p&gt;You made every die show a different face, but faces can repeat.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>216</text><tolerance>0.00000000216</tolerance><feedback format="html"><text>&lt;p&gt;That is for six-sided dice. These have 4 sides.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Each of the 3 dice has 4 faces, whatever the others show, so multiply 3 copies of 4.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 64&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Start with two of these dice. How many rows and columns would their grid have?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Each outcome of two dice goes with every face of the third.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 01, exercise 1, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll 5 dice, each with 8 sides. How many outcomes are there?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>32768</text><tolerance>0.00000032768</tolerance><feedback format="html"><text>&lt;p&gt;Each extra die multiplies the outcomes by its number of sides.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>40</text><tolerance>0.0000000004</tolerance><feedback format="html"><text>&lt;p&gt;You added the choices. Each face of one die goes with &lt;em&gt;every&lt;/em&gt; face of the next.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>390625</text><tolerance>0.00000390625</tolerance><feedback format="html"><text>&lt;p&gt;The dice and the sides have changed places. Which one is the number of choices?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>792</text><tolerance>0.00000000792</tolerance><feedback format="html"><text>&lt;p&gt;You ignored the order. A 1 and then a 2 is a different outcome from 2 and then 1.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>6720</text><tolerance>0.0000000672</tolerance><feedback format="html"><text>&lt;p&gt;You made every die show a different face, but faces can repeat.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>7776</text><tolerance>0.00000007776</tolerance><feedback format="html"><text>&lt;p&gt;That is for six-sided dice. These have 8 sides.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Each of the 5 dice has 8 faces, whatever the others show, so multiply 5 copies of 8.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 32,768&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Start with two of these dice. How many rows and columns would their grid have?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Each outcome of two dice goes with every face of the third.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 01, exercise 1, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll 4 dice, each with 8 sides. How many outcomes are there?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>4096</text><tolerance>0.00000004096</tolerance><feedback format="html"><text>&lt;p&gt;Each extra die multiplies the outcomes by its number of sides.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>32</text><tolerance>0.00000000032</tolerance><feedback format="html"><text>&lt;p&gt;You added the choices. Each face of one die goes with &lt;em&gt;every&lt;/em&gt; face of the next.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>65536</text><tolerance>0.00000065536</tolerance><feedback format="html"><text>&lt;p&gt;The dice and the sides have changed places. Which one is the number of choices?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>330</text><tolerance>0.0000000033</tolerance><feedback format="html"><text>&lt;p&gt;You ignored the order. A 1 and then a 2 is a different outcome from 2 and then 1.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1680</text><tolerance>0.0000000168</tolerance><feedback format="html"><text>&lt;p&gt;You made every die show a different face, but faces can repeat.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1296</text><tolerance>0.00000001296</tolerance><feedback format="html"><text>&lt;p&gt;That is for six-sided dice. These have 8 sides.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Each of the 4 dice has 8 faces, whatever the others show, so multiply 4 copies of 8.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 4,096&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Start with two of these dice. How many rows and columns would their grid have?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Each outcome of two dice goes with every face of the third.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/01 Counting outcomes/Exercise 2</text></category></question>
<question type="numerical">
<name><text>Lesson 01, exercise 2, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll 3 dice, each with 8 sides. What is the chance of at least one six?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.330078125</text><tolerance>0.0000781250033008</tolerance><feedback format="html"><text>&lt;p&gt;“At least one” is everything except “none”, and “none” is easy to count.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.375</text><tolerance>0.00000000000375</tolerance><feedback format="html"><text>&lt;p&gt;You added each die&#39;s chance. An outcome with two sixes is then counted twice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.287109375</text><tolerance>0.000109375002871</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance of exactly one six. Outcomes with more sixes count as well.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.001953125</text><tolerance>0.00000312500001953</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance that &lt;em&gt;every&lt;/em&gt; die shows a six. One is enough.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.305555555556</text><tolerance>0.000444444447056</tolerance><feedback format="html"><text>&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>33.0078125</text><tolerance>0.00781250033008</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;With no six, each die has 7 faces to choose from: 343 outcomes. All the rest of the 512 have a six.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 169/512 (33.008%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Count the outcomes with no six at all. How many faces may each die show?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Take those from all the outcomes, and divide by all the outcomes.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 01, exercise 2, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll 3 dice, each with 12 sides. What is the chance of at least one six?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.22974537037</text><tolerance>0.000254629632297</tolerance><feedback format="html"><text>&lt;p&gt;“At least one” is everything except “none”, and “none” is easy to count.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.25</text><tolerance>0.0000000000025</tolerance><feedback format="html"><text>&lt;p&gt;You added each die&#39;s chance. An outcome with two sixes is then counted twice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.210069444444</text><tolerance>0.0000694444461007</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance of exactly one six. Outcomes with more sixes count as well.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.000578703703704</text><tolerance>0.000000296296301787</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance that &lt;em&gt;every&lt;/em&gt; die shows a six. One is enough.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.305555555556</text><tolerance>0.000444444447056</tolerance><feedback format="html"><text>&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>22.974537037</text><tolerance>0.0254629632297</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;With no six, each die has 11 faces to choose from: 1,331 outcomes. All the rest of the 1,728 have a six.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 397/1728 (22.975%)&lt;/p&gt;</text></generalfeedback>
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
<question type="category"><category><text>top/Yahtzee Odds/01 Counting outcomes/Exercise 4</text></category></question>
<question type="numerical">
<name><text>Lesson 01, exercise 4, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll 3 dice, each with 12 sides, once. What is the chance that they all show the same face?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.00694444444444</text><tolerance>0.00000444444450944</tolerance><feedback format="html"><text>&lt;p&gt;There is one winning outcome for each face, and outcomes are equally likely.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.000578703703704</text><tolerance>0.000000296296301787</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance for one named face, such as all ones. Any face will do.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.032967032967</text><tolerance>0.0000329670333297</tolerance><feedback format="html"><text>&lt;p&gt;You counted hands, which are not equally likely. Count outcomes, in order.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.333333333333</text><tolerance>0.000333333336333</tolerance><feedback format="html"><text>&lt;p&gt;You gave each pattern an equal share, but some cover far more outcomes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0833333333333</text><tolerance>0.0000333333341333</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance that &lt;em&gt;two&lt;/em&gt; dice match. All 3 must match.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.000771604938272</text><tolerance>0.000000395061735716</tolerance><feedback format="html"><text>&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;There are 1,728 equally likely outcomes. One for each face wins.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 1/144 (0.69444%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Count outcomes, in which order matters. How many are there in all?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;List the outcomes that win: all ones, all twos, ... How long is the list?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 01, exercise 4, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll 5 dice, each with 8 sides, once. What is the chance that they all show the same face?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.000244140625</text><tolerance>0.000000140625002441</tolerance><feedback format="html"><text>&lt;p&gt;There is one winning outcome for each face, and outcomes are equally likely.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.000030517578125</text><tolerance>0.0000000175781253052</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance for one named face, such as all ones. Any face will do.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.010101010101</text><tolerance>0.00000101010110101</tolerance><feedback format="html"><text>&lt;p&gt;You counted hands, which are not equally likely. Count outcomes, in order.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.142857142857</text><tolerance>0.000142857144429</tolerance><feedback format="html"><text>&lt;p&gt;You gave each pattern an equal share, but some cover far more outcomes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.125</text><tolerance>0.00000000000125</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance that &lt;em&gt;two&lt;/em&gt; dice match. All 5 must match.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.000771604938272</text><tolerance>0.000000395061735716</tolerance><feedback format="html"><text>&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;There are 32,768 equally likely outcomes. One for each face wins.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 1/4096 (0.024414%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Count outcomes, in which order matters. How many are there in all?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;List the outcomes that win: all ones, all twos, ... How long is the list?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 01, exercise 4, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll 3 dice, each with 4 sides, once. What is the chance that they all show the same face?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.0625</text><tolerance>0.000000000000625</tolerance><feedback format="html"><text>&lt;p&gt;There is one winning outcome for each face, and outcomes are equally likely.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.015625</text><tolerance>0.0000250000001563</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance for one named face, such as all ones. Any face will do.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.2</text><tolerance>0.000000000002</tolerance><feedback format="html"><text>&lt;p&gt;You counted hands, which are not equally likely. Count outcomes, in order.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.333333333333</text><tolerance>0.000333333336333</tolerance><feedback format="html"><text>&lt;p&gt;You gave each pattern an equal share, but some cover far more outcomes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.25</text><tolerance>0.0000000000025</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance that &lt;em&gt;two&lt;/em&gt; dice match. All 3 must match.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.000771604938272</text><tolerance>0.000000395061735716</tolerance><feedback format="html"><text>&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>6.25</text><tolerance>0.0000000000625</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;There are 64 equally likely outcomes. One for each face wins.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 1/16 (6.25%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Count outcomes, in which order matters. How many are there in all?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;List the outcomes that win: all ones, all twos, ... How long is the list?&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/01 Counting outcomes/Exercise 5</text></category></question>
<question type="numerical">
<name><text>Lesson 01, exercise 5, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll five dice, each with 4 sides. How many outcomes show two pairs and one odd die, which is the pattern (2, 2, 1)?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>360</text><tolerance>0.0000000036</tolerance><feedback format="html"><text>&lt;p&gt;The two pairs are the same size, so swapping their faces gives nothing new.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>720</text><tolerance>0.0000000072</tolerance><feedback format="html"><text>&lt;p&gt;You counted each two-pair outcome twice: once with each pair chosen first. Or: The odd die cannot show either pair&#39;s face, or you would have a full house.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>12</text><tolerance>0.00000000012</tolerance><feedback format="html"><text>&lt;p&gt;You chose the faces, but not which of the five dice show them.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>24</text><tolerance>0.00000000024</tolerance><feedback format="html"><text>&lt;p&gt;You chose faces only, and counted each choice twice. The positions matter too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1440</text><tolerance>0.0000000144</tolerance><feedback format="html"><text>&lt;p&gt;You used all 5! orders, but swapping the two dice of a pair changes nothing.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>180</text><tolerance>0.0000000018</tolerance><feedback format="html"><text>&lt;p&gt;You allowed for swapping the pairs twice over. Do it for the faces alone.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>120</text><tolerance>0.0000000012</tolerance><feedback format="html"><text>&lt;p&gt;You placed one pair. The second pair and the odd die need places too. Or: You chose three faces together, but not which of them goes on the odd die.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1800</text><tolerance>0.000000018</tolerance><feedback format="html"><text>&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Choose the pairs&#39; two faces in 6 ways and the odd face in 2. The five dice can then stand in 5! ÷ 2! ÷ 2! = 30 orders.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 360&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Count the faces first: two for the pairs, then one more for the odd die.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Is “a pair of 2s and a pair of 3s” different from “a pair of 3s and a pair of 2s”?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Multiply by the positions. They do not depend on the number of sides.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 01, exercise 5, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll five dice, each with 8 sides. How many outcomes show two pairs and one odd die, which is the pattern (2, 2, 1)?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>5040</text><tolerance>0.0000000504</tolerance><feedback format="html"><text>&lt;p&gt;The two pairs are the same size, so swapping their faces gives nothing new.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>10080</text><tolerance>0.0000001008</tolerance><feedback format="html"><text>&lt;p&gt;You counted each two-pair outcome twice: once with each pair chosen first.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>168</text><tolerance>0.00000000168</tolerance><feedback format="html"><text>&lt;p&gt;You chose the faces, but not which of the five dice show them.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>336</text><tolerance>0.00000000336</tolerance><feedback format="html"><text>&lt;p&gt;You chose faces only, and counted each choice twice. The positions matter too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>20160</text><tolerance>0.0000002016</tolerance><feedback format="html"><text>&lt;p&gt;You used all 5! orders, but swapping the two dice of a pair changes nothing.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>6720</text><tolerance>0.0000000672</tolerance><feedback format="html"><text>&lt;p&gt;The odd die cannot show either pair&#39;s face, or you would have a full house.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>2520</text><tolerance>0.0000000252</tolerance><feedback format="html"><text>&lt;p&gt;You allowed for swapping the pairs twice over. Do it for the faces alone.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1680</text><tolerance>0.0000000168</tolerance><feedback format="html"><text>&lt;p&gt;You placed one pair. The second pair and the odd die need places too. Or: You chose three faces together, but not which of them goes on the odd die.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1800</text><tolerance>0.000000018</tolerance><feedback format="html"><text>&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Choose the pairs&#39; two faces in 28 ways and the odd face in 6. The five dice can then stand in 5! ÷ 2! ÷ 2! = 30 orders.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 5,040&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Count the faces first: two for the pairs, then one more for the odd die.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Is “a pair of 2s and a pair of 3s” different from “a pair of 3s and a pair of 2s”?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Multiply by the positions. They do not depend on the number of sides.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 01, exercise 5, variant 3</text></name>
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
<question type="category"><category><text>top/Yahtzee Odds/01 Counting outcomes/Exercise 6</text></category></question>
<question type="cloze">
<name><text>Lesson 01, exercise 6, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll five dice, each with 10 sides. How many outcomes have a largest match of 4? Of 3? Of 2?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;largest match 4: {1:NUMERICAL:%100%450:0.0000000045#~%0%90:0.0000000009#&amp;lt;p&amp;gt;For 4, you chose the faces but not which die is the odd one.&amp;lt;/p&amp;gt;~%0%150:0.0000000015#&amp;lt;p&amp;gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;largest match 3: {1:NUMERICAL:%100%8100:0.000000081#~%0%7200:0.000000072#&amp;lt;p&amp;gt;For 3, you made the other two dice differ. They could also match each other.&amp;lt;/p&amp;gt;~%0%15300:0.000000153#&amp;lt;p&amp;gt;For 3, you put the two single dice in order twice: in the faces and again in the positions.&amp;lt;/p&amp;gt;~%0%1500:0.000000015#&amp;lt;p&amp;gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;largest match 2: {1:NUMERICAL:%100%61200:0.000000612#~%0%50400:0.000000504#&amp;lt;p&amp;gt;For 2, you counted one pair only. What is the largest match of 3 3 5 5 1?&amp;lt;/p&amp;gt;~%0%72000:0.00000072#&amp;lt;p&amp;gt;For 2, you counted each two-pair outcome twice.&amp;lt;/p&amp;gt;~%0%5400:0.000000054#&amp;lt;p&amp;gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;A largest match of 4 is the pattern (4, 1). For 3, add (3, 1, 1) and (3, 2): 7,200 + 900. For 2, add (2, 1, 1, 1) and (2, 2, 1): 50,400 + 10,800.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 4: 450; 3: 8,100; 2: 61,200&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Write down the patterns that belong to each largest match. Some have two.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;2: 50,400&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 2, you counted one pair only. What is the largest match of 3 3 5 5 1?&lt;/p&gt;&lt;p&gt;&lt;strong&gt;3: 7,200&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 3, you made the other two dice differ. They could also match each other.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;2: 72,000&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 2, you counted each two-pair outcome twice.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;3: 15,300&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 3, you put the two single dice in order twice: in the faces and again in the positions.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4: 90&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 4, you chose the faces but not which die is the odd one.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4: 150; 3: 1,500; 2: 5,400&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;For each pattern, multiply faces by positions. The positions are the same as for ordinary dice, so only the faces need new work.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;2: 50,400&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 2, you counted one pair only. What is the largest match of 3 3 5 5 1?&lt;/p&gt;&lt;p&gt;&lt;strong&gt;3: 7,200&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 3, you made the other two dice differ. They could also match each other.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;2: 72,000&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 2, you counted each two-pair outcome twice.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;3: 15,300&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 3, you put the two single dice in order twice: in the faces and again in the positions.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4: 90&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 4, you chose the faces but not which die is the odd one.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4: 150; 3: 1,500; 2: 5,400&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
</question>
<question type="cloze">
<name><text>Lesson 01, exercise 6, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll five dice, each with 20 sides. How many outcomes have a largest match of 4? Of 3? Of 2?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;largest match 4: {1:NUMERICAL:%100%1900:0.000000019#~%0%380:0.0000000038#&amp;lt;p&amp;gt;For 4, you chose the faces but not which die is the odd one.&amp;lt;/p&amp;gt;~%0%150:0.0000000015#&amp;lt;p&amp;gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;largest match 3: {1:NUMERICAL:%100%72200:0.000000722#~%0%68400:0.000000684#&amp;lt;p&amp;gt;For 3, you made the other two dice differ. They could also match each other.&amp;lt;/p&amp;gt;~%0%140600:0.000001406#&amp;lt;p&amp;gt;For 3, you put the two single dice in order twice: in the faces and again in the positions.&amp;lt;/p&amp;gt;~%0%1500:0.000000015#&amp;lt;p&amp;gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;largest match 2: {1:NUMERICAL:%100%1265400:0.000012654#~%0%1162800:0.000011628#&amp;lt;p&amp;gt;For 2, you counted one pair only. What is the largest match of 3 3 5 5 1?&amp;lt;/p&amp;gt;~%0%1368000:0.00001368#&amp;lt;p&amp;gt;For 2, you counted each two-pair outcome twice.&amp;lt;/p&amp;gt;~%0%5400:0.000000054#&amp;lt;p&amp;gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;A largest match of 4 is the pattern (4, 1). For 3, add (3, 1, 1) and (3, 2): 68,400 + 3,800. For 2, add (2, 1, 1, 1) and (2, 2, 1): 1,162,800 + 102,600.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 4: 1,900; 3: 72,200; 2: 1,265,400&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Write down the patterns that belong to each largest match. Some have two.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;2: 1,162,800&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 2, you counted one pair only. What is the largest match of 3 3 5 5 1?&lt;/p&gt;&lt;p&gt;&lt;strong&gt;3: 68,400&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 3, you made the other two dice differ. They could also match each other.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;2: 1,368,000&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 2, you counted each two-pair outcome twice.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;3: 140,600&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 3, you put the two single dice in order twice: in the faces and again in the positions.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4: 380&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 4, you chose the faces but not which die is the odd one.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4: 150; 3: 1,500; 2: 5,400&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;For each pattern, multiply faces by positions. The positions are the same as for ordinary dice, so only the faces need new work.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;2: 1,162,800&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 2, you counted one pair only. What is the largest match of 3 3 5 5 1?&lt;/p&gt;&lt;p&gt;&lt;strong&gt;3: 68,400&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 3, you made the other two dice differ. They could also match each other.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;2: 1,368,000&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 2, you counted each two-pair outcome twice.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;3: 140,600&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 3, you put the two single dice in order twice: in the faces and again in the positions.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4: 380&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 4, you chose the faces but not which die is the odd one.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4: 150; 3: 1,500; 2: 5,400&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
</question>
<question type="cloze">
<name><text>Lesson 01, exercise 6, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll five dice, each with 5 sides. How many outcomes have a largest match of 4? Of 3? Of 2?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;largest match 4: {1:NUMERICAL:%100%100:0.000000001#~%0%20:0.0000000002#&amp;lt;p&amp;gt;For 4, you chose the faces but not which die is the odd one.&amp;lt;/p&amp;gt;~%0%150:0.0000000015#&amp;lt;p&amp;gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;largest match 3: {1:NUMERICAL:%100%800:0.000000008#~%0%600:0.000000006#&amp;lt;p&amp;gt;For 3, you made the other two dice differ. They could also match each other.&amp;lt;/p&amp;gt;~%0%1400:0.000000014#&amp;lt;p&amp;gt;For 3, you put the two single dice in order twice: in the faces and again in the positions.&amp;lt;/p&amp;gt;~%0%1500:0.000000015#&amp;lt;p&amp;gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;largest match 2: {1:NUMERICAL:%100%2100:0.000000021#~%0%1200:0.000000012#&amp;lt;p&amp;gt;For 2, you counted one pair only. What is the largest match of 3 3 5 5 1?&amp;lt;/p&amp;gt;~%0%3000:0.00000003#&amp;lt;p&amp;gt;For 2, you counted each two-pair outcome twice.&amp;lt;/p&amp;gt;~%0%5400:0.000000054#&amp;lt;p&amp;gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;A largest match of 4 is the pattern (4, 1). For 3, add (3, 1, 1) and (3, 2): 600 + 200. For 2, add (2, 1, 1, 1) and (2, 2, 1): 1,200 + 900.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 4: 100; 3: 800; 2: 2,100&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Write down the patterns that belong to each largest match. Some have two.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;2: 1,200&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 2, you counted one pair only. What is the largest match of 3 3 5 5 1?&lt;/p&gt;&lt;p&gt;&lt;strong&gt;3: 600&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 3, you made the other two dice differ. They could also match each other.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;2: 3,000&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 2, you counted each two-pair outcome twice.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;3: 1,400&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 3, you put the two single dice in order twice: in the faces and again in the positions.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4: 20&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 4, you chose the faces but not which die is the odd one.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4: 150; 3: 1,500; 2: 5,400&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;For each pattern, multiply faces by positions. The positions are the same as for ordinary dice, so only the faces need new work.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;2: 1,200&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 2, you counted one pair only. What is the largest match of 3 3 5 5 1?&lt;/p&gt;&lt;p&gt;&lt;strong&gt;3: 600&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 3, you made the other two dice differ. They could also match each other.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;2: 3,000&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 2, you counted each two-pair outcome twice.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;3: 1,400&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 3, you put the two single dice in order twice: in the faces and again in the positions.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4: 20&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 4, you chose the faces but not which die is the odd one.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4: 150; 3: 1,500; 2: 5,400&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/01 Counting outcomes/A harder question</text></category></question>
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
<question type="category"><category><text>top/Yahtzee Odds/02 The roll tables/Exercise 1</text></category></question>
<question type="multichoice">
<name><text>Lesson 02, exercise 1, variant 1</text></name>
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
<question type="multichoice">
<name><text>Lesson 02, exercise 1, variant 2</text></name>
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
<question type="category"><category><text>top/Yahtzee Odds/02 The roll tables/Exercise 2</text></category></question>
<question type="cloze">
<name><text>Lesson 02, exercise 2, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;You play with five dice that have 9 sides each. You keep three alike and roll the other two. In how many ways do you end at a largest match of 3, of 4 and of 5?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;largest match 3: {1:NUMERICAL:%100%64:0.00000000064#~%0%56:0.00000000056#&amp;lt;p&amp;gt;For 3, the two misses may match each other. A new pair does not beat your three.&amp;lt;/p&amp;gt;~%0%25:0.00000000025#&amp;lt;p&amp;gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;largest match 4: {1:NUMERICAL:%100%16:0.00000000016#~%0%8:0.00000000008#&amp;lt;p&amp;gt;For 4, you fixed which die is the hit. It could be either of the two.&amp;lt;/p&amp;gt;~%0%18:0.00000000018#&amp;lt;p&amp;gt;For 4, the other die must miss. If it hits too, you end at 5.&amp;lt;/p&amp;gt;~%0%10:0.0000000001#&amp;lt;p&amp;gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;largest match 5: {1:NUMERICAL:%100%1:0.00000000001#~%0%9:0.00000000009#&amp;lt;p&amp;gt;For 5, the face is already settled by the dice that you kept.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;Each die misses in 8 ways. Two misses: 8 × 8. One hit: 2 positions × 8. Two hits: 1.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 3: 64; 4: 16; 5: 1&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Each rolled die is a hit or a miss. How many faces are misses?&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;4: 8&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 4, you fixed which die is the hit. It could be either of the two.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;3: 56&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 3, the two misses may match each other. A new pair does not beat your three.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4: 18&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 4, the other die must miss. If it hits too, you end at 5.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;5: 9&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 5, the face is already settled by the dice that you kept.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;3: 25; 4: 10&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;One hit can happen in two orders. As a check, your counts should add up to the number of outcomes of two dice.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;4: 8&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 4, you fixed which die is the hit. It could be either of the two.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;3: 56&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 3, the two misses may match each other. A new pair does not beat your three.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4: 18&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 4, the other die must miss. If it hits too, you end at 5.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;5: 9&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 5, the face is already settled by the dice that you kept.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;3: 25; 4: 10&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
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
<hint format="html"><text>&lt;p&gt;Each rolled die is a hit or a miss. How many faces are misses?&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;4: 3&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 4, you fixed which die is the hit. It could be either of the two.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;3: 6&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 3, the two misses may match each other. A new pair does not beat your three.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4: 8&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 4, the other die must miss. If it hits too, you end at 5.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;5: 4&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 5, the face is already settled by the dice that you kept.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;3: 25; 4: 10&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;One hit can happen in two orders. As a check, your counts should add up to the number of outcomes of two dice.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;4: 3&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 4, you fixed which die is the hit. It could be either of the two.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;3: 6&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 3, the two misses may match each other. A new pair does not beat your three.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4: 8&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 4, the other die must miss. If it hits too, you end at 5.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;5: 4&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 5, the face is already settled by the dice that you kept.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;3: 25; 4: 10&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
</question>
<question type="cloze">
<name><text>Lesson 02, exercise 2, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;You play with five dice that have 20 sides each. You keep three alike and roll the other two. In how many ways do you end at a largest match of 3, of 4 and of 5?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;largest match 3: {1:NUMERICAL:%100%361:0.00000000361#~%0%342:0.00000000342#&amp;lt;p&amp;gt;For 3, the two misses may match each other. A new pair does not beat your three.&amp;lt;/p&amp;gt;~%0%25:0.00000000025#&amp;lt;p&amp;gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;largest match 4: {1:NUMERICAL:%100%38:0.00000000038#~%0%19:0.00000000019#&amp;lt;p&amp;gt;For 4, you fixed which die is the hit. It could be either of the two.&amp;lt;/p&amp;gt;~%0%40:0.0000000004#&amp;lt;p&amp;gt;For 4, the other die must miss. If it hits too, you end at 5.&amp;lt;/p&amp;gt;~%0%10:0.0000000001#&amp;lt;p&amp;gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;largest match 5: {1:NUMERICAL:%100%1:0.00000000001#~%0%20:0.0000000002#&amp;lt;p&amp;gt;For 5, the face is already settled by the dice that you kept.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;Each die misses in 19 ways. Two misses: 19 × 19. One hit: 2 positions × 19. Two hits: 1.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 3: 361; 4: 38; 5: 1&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Each rolled die is a hit or a miss. How many faces are misses?&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;4: 19&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 4, you fixed which die is the hit. It could be either of the two.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;3: 342&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 3, the two misses may match each other. A new pair does not beat your three.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4: 40&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 4, the other die must miss. If it hits too, you end at 5.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;5: 20&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 5, the face is already settled by the dice that you kept.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;3: 25; 4: 10&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;One hit can happen in two orders. As a check, your counts should add up to the number of outcomes of two dice.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;4: 19&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 4, you fixed which die is the hit. It could be either of the two.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;3: 342&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 3, the two misses may match each other. A new pair does not beat your three.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4: 40&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 4, the other die must miss. If it hits too, you end at 5.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;5: 20&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;For 5, the face is already settled by the dice that you kept.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;3: 25; 4: 10&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/02 The roll tables/Exercise 3</text></category></question>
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
<questiontext format="html"><text>&lt;p&gt;You play with five dice that have 8 sides each. You keep a pair and roll the other three. In how many ways do you end at a largest match of exactly 3?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>154</text><tolerance>0.00000000154</tolerance><feedback format="html"><text>&lt;p&gt;You counted both routes: one hit, and the switch to three new dice alike.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>147</text><tolerance>0.00000000147</tolerance><feedback format="html"><text>&lt;p&gt;You counted only the rolls that add to your pair. What if the three new dice match each other?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>161</text><tolerance>0.00000000161</tolerance><feedback format="html"><text>&lt;p&gt;You added the switch twice. Three new dice alike can fall in just one way for each other face.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>155</text><tolerance>0.00000000155</tolerance><feedback format="html"><text>&lt;p&gt;You found the switch, but one of its faces is the one that you kept. Where does that roll end?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>56</text><tolerance>0.00000000056</tolerance><feedback format="html"><text>&lt;p&gt;You fixed which die is the hit. It could be any of the three.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>133</text><tolerance>0.00000000133</tolerance><feedback format="html"><text>&lt;p&gt;The two misses may match each other: a full house has a largest match of 3.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>126</text><tolerance>0.00000000126</tolerance><feedback format="html"><text>&lt;p&gt;Two cases are missing. The misses may match each other, and so may all three new dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>80</text><tolerance>0.0000000008</tolerance><feedback format="html"><text>&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;One hit: 3 positions × 7 × 7 = 147. The switch: all three dice show one of the 7 other faces. Add the two.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 154&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Start with one hit and two misses. Where can the hit stand, and what can each miss show?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Can you end with three alike without any hit at all?&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/02 The roll tables/Exercise 5</text></category></question>
<question type="numerical">
<name><text>Lesson 02, exercise 5, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;Five dice with 8 sides have 32,768 outcomes, and 280 of them have a largest match of 4. Now keep one die and roll the other four. In how many ways do you end at a largest match of 4? You need not count any cases.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>35</text><tolerance>0.00000000035</tolerance><feedback format="html"><text>&lt;p&gt;The chance is the same, and it is now out of fewer outcomes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>280</text><tolerance>0.0000000028</tolerance><feedback format="html"><text>&lt;p&gt;The chance stays the same, but the count cannot: there are fewer outcomes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>56</text><tolerance>0.00000000056</tolerance><feedback format="html"><text>&lt;p&gt;You divided by the number of dice. How many faces could the kept die have shown?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>46</text><tolerance>0.00000000046</tolerance><feedback format="html"><text>&lt;p&gt;You divided by 6, as for ordinary dice. These dice have 8 sides.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;The chance does not change, and there are 8 times fewer outcomes. So there are 8 times fewer ways.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 35&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;What does keeping one die do to the &lt;em&gt;chance&lt;/em&gt; of each largest match?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;How many times fewer outcomes do four dice have than five?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 02, exercise 5, variant 2</text></name>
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
<name><text>Lesson 02, exercise 5, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;Five dice with 7 sides have 16,807 outcomes, and 2,520 of them have a largest match of 3. Now keep one die and roll the other four. In how many ways do you end at a largest match of 3? You need not count any cases.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>360</text><tolerance>0.0000000036</tolerance><feedback format="html"><text>&lt;p&gt;The chance is the same, and it is now out of fewer outcomes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>2520</text><tolerance>0.0000000252</tolerance><feedback format="html"><text>&lt;p&gt;The chance stays the same, but the count cannot: there are fewer outcomes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>504</text><tolerance>0.00000000504</tolerance><feedback format="html"><text>&lt;p&gt;You divided by the number of dice. How many faces could the kept die have shown?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>420</text><tolerance>0.0000000042</tolerance><feedback format="html"><text>&lt;p&gt;You divided by 6, as for ordinary dice. These dice have 7 sides.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;The chance does not change, and there are 7 times fewer outcomes. So there are 7 times fewer ways.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 360&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;What does keeping one die do to the &lt;em&gt;chance&lt;/em&gt; of each largest match?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;How many times fewer outcomes do four dice have than five?&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/02 The roll tables/Exercise 6</text></category></question>
<question type="numerical">
<name><text>Lesson 02, exercise 6, variant 1</text></name>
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
<question type="category"><category><text>top/Yahtzee Odds/02 The roll tables/A harder question</text></category></question>
<question type="cloze">
<name><text>Lesson 02, a harder question, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;You play with 6 dice that have 8 sides each. What is the largest number of dice that you can keep, all alike, and still have a chance of a switch? With that many kept, in how many ways does the switch happen?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;kept: {1:NUMERICAL:%100%2:0.00000000002#~%0%3:0.00000000003#&amp;lt;p&amp;gt;With that many kept, the rolled dice can only tie with them.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;ways: {1:NUMERICAL:%100%175:0.00000000175#~%0%7:0.00000000007#&amp;lt;p&amp;gt;The rolled dice need not all match. A group of 3 is large enough.&amp;lt;/p&amp;gt;~%0%203:0.00000000203#&amp;lt;p&amp;gt;If the odd die is a hit, your kept group grows and the two groups tie.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;You must roll more dice than you keep, so keep at most 2 and roll 4. All 4 show the same new face in 7 ways. Or 3 do, and the odd die misses too: 7 × 6 faces × 4 positions.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; kept: 2; ways: 175&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The new group is made of rolled dice alone. How large must it be?&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;kept: 3&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;With that many kept, the rolled dice can only tie with them.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;ways: 7&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The rolled dice need not all match. A group of 3 is large enough.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;ways: 203&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;If the odd die is a hit, your kept group grows and the two groups tie.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;With that many kept, list the cases with letters, as in ABB. Which are switches?&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;kept: 3&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;With that many kept, the rolled dice can only tie with them.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;ways: 7&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The rolled dice need not all match. A group of 3 is large enough.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;ways: 203&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;If the odd die is a hit, your kept group grows and the two groups tie.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
</question>
<question type="cloze">
<name><text>Lesson 02, a harder question, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;You play with 9 dice that have 6 sides each. What is the largest number of dice that you can keep, all alike, and still have a chance of a switch? With that many kept, in how many ways does the switch happen?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;kept: {1:NUMERICAL:%100%4:0.00000000004#~%0%5:0.00000000005#&amp;lt;p&amp;gt;With that many kept, the rolled dice are fewer than the kept ones.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;ways: {1:NUMERICAL:%100%5:0.00000000005#~%0%6:0.00000000006#&amp;lt;p&amp;gt;If the rolled dice all show the kept face, there is nothing to switch to.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;You must roll more dice than you keep, so keep at most 4 and roll 5. All 5 must show the same new face, which has 5 choices.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; kept: 4; ways: 5&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The new group is made of rolled dice alone. How large must it be?&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;kept: 5&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;With that many kept, the rolled dice are fewer than the kept ones.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;ways: 6&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;If the rolled dice all show the kept face, there is nothing to switch to.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;With that many kept, list the cases with letters, as in ABB. Which are switches?&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;kept: 5&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;With that many kept, the rolled dice are fewer than the kept ones.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;ways: 6&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;If the rolled dice all show the kept face, there is nothing to switch to.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
</question>
<question type="cloze">
<name><text>Lesson 02, a harder question, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;You play with 6 dice that have 4 sides each. What is the largest number of dice that you can keep, all alike, and still have a chance of a switch? With that many kept, in how many ways does the switch happen?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;kept: {1:NUMERICAL:%100%2:0.00000000002#~%0%3:0.00000000003#&amp;lt;p&amp;gt;With that many kept, the rolled dice can only tie with them.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;ways: {1:NUMERICAL:%100%27:0.00000000027#~%0%3:0.00000000003#&amp;lt;p&amp;gt;The rolled dice need not all match. A group of 3 is large enough.&amp;lt;/p&amp;gt;~%0%39:0.00000000039#&amp;lt;p&amp;gt;If the odd die is a hit, your kept group grows and the two groups tie.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;You must roll more dice than you keep, so keep at most 2 and roll 4. All 4 show the same new face in 3 ways. Or 3 do, and the odd die misses too: 3 × 2 faces × 4 positions.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; kept: 2; ways: 27&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The new group is made of rolled dice alone. How large must it be?&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;kept: 3&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;With that many kept, the rolled dice can only tie with them.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;ways: 3&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The rolled dice need not all match. A group of 3 is large enough.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;ways: 39&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;If the odd die is a hit, your kept group grows and the two groups tie.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;With that many kept, list the cases with letters, as in ABB. Which are switches?&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;kept: 3&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;With that many kept, the rolled dice can only tie with them.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;ways: 3&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The rolled dice need not all match. A group of 3 is large enough.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;ways: 39&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;If the odd die is a hit, your kept group grows and the two groups tie.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/03 Three rolls/Exercise 1</text></category></question>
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
<questiontext format="html"><text>&lt;p&gt;Your five dice have 4 sides each. You keep four alike and have two rolls left. What is the chance that you finish the Yahtzee?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.4375</text><tolerance>0.000500000004375</tolerance><feedback format="html"><text>&lt;p&gt;There are two paths: hit at once, or miss and then hit.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.5</text><tolerance>0.000000000005</tolerance><feedback format="html"><text>&lt;p&gt;You added two whole chances, but the second roll happens only after a miss.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.1875</text><tolerance>0.000500000001875</tolerance><feedback format="html"><text>&lt;p&gt;That is one path, a miss and then a hit. You might also hit at once.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0625</text><tolerance>0.000000000000625</tolerance><feedback format="html"><text>&lt;p&gt;That is two hits in a row. You need only one.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.25</text><tolerance>0.0000000000025</tolerance><feedback format="html"><text>&lt;p&gt;That is one roll&#39;s chance, and you have two rolls.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.305555555556</text><tolerance>0.000444444447056</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance for six-sided dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>43.75</text><tolerance>0.0500000004375</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Hit at once: 1/4. Miss and then hit: 3/4 × 1/4. Add the two paths.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 7/16 (43.75%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Write down the two paths that end in a Yahtzee.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;You use the second roll only if the first one misses.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 03, exercise 1, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;Your five dice have 20 sides each. You keep four alike and have two rolls left. What is the chance that you finish the Yahtzee?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.0975</text><tolerance>0.000000000000975</tolerance><feedback format="html"><text>&lt;p&gt;There are two paths: hit at once, or miss and then hit.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.1</text><tolerance>0.000000000001</tolerance><feedback format="html"><text>&lt;p&gt;You added two whole chances, but the second roll happens only after a miss.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0475</text><tolerance>0.000000000000475</tolerance><feedback format="html"><text>&lt;p&gt;That is one path, a miss and then a hit. You might also hit at once.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0025</text><tolerance>0.000000000000025</tolerance><feedback format="html"><text>&lt;p&gt;That is two hits in a row. You need only one.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.05</text><tolerance>0.0000000000005</tolerance><feedback format="html"><text>&lt;p&gt;That is one roll&#39;s chance, and you have two rolls.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.305555555556</text><tolerance>0.000444444447056</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance for six-sided dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>9.75</text><tolerance>0.0000000000975</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Hit at once: 1/20. Miss and then hit: 19/20 × 1/20. Add the two paths.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 39/400 (9.75%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Write down the two paths that end in a Yahtzee.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;You use the second roll only if the first one misses.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/03 Three rolls/Exercise 2</text></category></question>
<question type="numerical">
<name><text>Lesson 03, exercise 2, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;A kind friend gives you a fourth roll, with five ordinary dice. You start with nothing. What is the chance that your largest match is 2 after the first roll, 2 after the second, 3 after the third and 5 after the fourth?&lt;/p&gt;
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
<answer fraction="100"><text>0.0039691612051</text><tolerance>0.000000838794939692</tolerance><feedback format="html"><text>&lt;p&gt;Every step of a path must happen, so their chances multiply.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1.64814814815</text><tolerance>0.00185185186648</tolerance><feedback format="html"><text>&lt;p&gt;You added the steps. They must &lt;em&gt;all&lt;/em&gt; happen, so each one makes the path rarer.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.00571559213535</text><tolerance>0.00000440786470716</tolerance><feedback format="html"><text>&lt;p&gt;You began with dice already kept. The first roll is a step too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.142889803384</text><tolerance>0.000110196617429</tolerance><feedback format="html"><text>&lt;p&gt;You stopped one step short of the Yahtzee.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0000717802590622</text><tolerance>0.0000000197409385178</tolerance><feedback format="html"><text>&lt;p&gt;You rolled five fresh dice every time. Use the table for the dice that you keep.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.00714449016918</text><tolerance>0.00000449016925144</tolerance><feedback format="html"><text>&lt;p&gt;The second roll is missing. Every roll is a step, with its own chance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Multiply the four steps: 5400/7776 × 120/216 × 80/216 × 1/36.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 625/157464 (0.39692%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;There are four steps, and the first starts from 0 kept.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Each step&#39;s chance comes from the table for the match that you had &lt;em&gt;before&lt;/em&gt; it.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 03, exercise 2, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;A kind friend gives you a fourth roll, with five ordinary dice. You start with nothing. What is the chance that your largest match is 2 after the first roll, 3 after the second, 4 after the third and 5 after the fourth?&lt;/p&gt;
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
<answer fraction="100"><text>0.0119074836153</text><tolerance>0.00000748361541907</tolerance><feedback format="html"><text>&lt;p&gt;Every step of a path must happen, so their chances multiply.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1.50925925926</text><tolerance>0.000740740755093</tolerance><feedback format="html"><text>&lt;p&gt;You added the steps. They must &lt;em&gt;all&lt;/em&gt; happen, so each one makes the path rarer.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.017146776406</text><tolerance>0.0000467764061715</tolerance><feedback format="html"><text>&lt;p&gt;You began with dice already kept. The first roll is a step too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0714449016918</text><tolerance>0.0000449016925144</tolerance><feedback format="html"><text>&lt;p&gt;You stopped one step short of the Yahtzee.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.00000199389608506</text><tolerance>0.00000000389608507994</tolerance><feedback format="html"><text>&lt;p&gt;You rolled five fresh dice every time. Use the table for the dice that you keep.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0321502057613</text><tolerance>0.0000497942390215</tolerance><feedback format="html"><text>&lt;p&gt;The second roll is missing. Every roll is a step, with its own chance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1.19074836153</text><tolerance>0.000748361541907</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Multiply the four steps: 5400/7776 × 80/216 × 10/36 × 1/6.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 625/52488 (1.1907%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;There are four steps, and the first starts from 0 kept.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Each step&#39;s chance comes from the table for the match that you had &lt;em&gt;before&lt;/em&gt; it.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 03, exercise 2, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;A kind friend gives you a fourth roll, with five ordinary dice. You start with nothing. What is the chance that your largest match is 1 after the first roll, 2 after the second, 3 after the third and 5 after the fourth?&lt;/p&gt;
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
<answer fraction="100"><text>0.000661526867517</text><tolerance>0.000000473132489615</tolerance><feedback format="html"><text>&lt;p&gt;Every step of a path must happen, so their chances multiply.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1.18518518519</text><tolerance>0.00481481482185</tolerance><feedback format="html"><text>&lt;p&gt;You added the steps. They must &lt;em&gt;all&lt;/em&gt; happen, so each one makes the path rarer.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.00714449016918</text><tolerance>0.00000449016925144</tolerance><feedback format="html"><text>&lt;p&gt;You began with dice already kept. The first roll is a step too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0238149672306</text><tolerance>0.0000149672308381</tolerance><feedback format="html"><text>&lt;p&gt;You stopped one step short of the Yahtzee.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.00000957070120829</text><tolerance>0.000000000701208385707</tolerance><feedback format="html"><text>&lt;p&gt;You rolled five fresh dice every time. Use the table for the dice that you keep.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.000952598689224</text><tolerance>0.000000401310785526</tolerance><feedback format="html"><text>&lt;p&gt;The second roll is missing. Every roll is a step, with its own chance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Multiply the four steps: 720/7776 × 900/1296 × 80/216 × 1/36.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 625/944784 (0.066153%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;There are four steps, and the first starts from 0 kept.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Each step&#39;s chance comes from the table for the match that you had &lt;em&gt;before&lt;/em&gt; it.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/03 Three rolls/Exercise 3</text></category></question>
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
<generalfeedback format="html"><text>&lt;p&gt;For each largest match \(a\) after the first roll and \(b\) after the second, multiply the steps 0 → \(a\), \(a\) → \(b\) and \(b\) → 5. Then add them all. An early Yahtzee is included, because 5 → 5 has a chance of 1. Gathered by first roll: 1 gives 0.092968%, 2 gives 0.87056%, 3 gives 0.65714%, 4 gives 0.20027%, 5 gives 0.024414%.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 1.8454%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The paths are the same as for ordinary dice. Only the steps&#39; chances change.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;A step&#39;s chance is its ways, divided by the “out of” for its own row. Multiply the three steps of each path, and then add up the paths as the lesson did.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 03, exercise 3, variant 2</text></name>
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
<generalfeedback format="html"><text>&lt;p&gt;For each largest match \(a\) after the first roll and \(b\) after the second, multiply the steps 0 → \(a\), \(a\) → \(b\) and \(b\) → 5. Then add them all. An early Yahtzee is included, because 5 → 5 has a chance of 1. Gathered by first roll: 2 gives 6.5539%, 3 gives 15.242%, 4 gives 6.8587%, 5 gives 1.2346%.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 1961/6561 (29.889%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The paths are the same as for ordinary dice. Only the steps&#39; chances change.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;A step&#39;s chance is its ways, divided by the “out of” for its own row. Multiply the three steps of each path, and then add up the paths as the lesson did.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/03 Three rolls/Exercise 4</text></category></question>
<question type="multichoice">
<name><text>Lesson 03, exercise 4, variant 1</text></name>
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
<question type="multichoice">
<name><text>Lesson 03, exercise 4, variant 2</text></name>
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
<question type="category"><category><text>top/Yahtzee Odds/03 Three rolls/Exercise 5</text></category></question>
<question type="numerical">
<name><text>Lesson 03, exercise 5, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;You chase a Yahtzee for 5 turns, with a chance of 4.6029% on each. What is the chance that you get at least one?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.209909796175</text><tolerance>0.0000902038270991</tolerance><feedback format="html"><text>&lt;p&gt;“At least one” is everything except missing on every turn.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.209791178683</text><tolerance>0.000208821319098</tolerance><feedback format="html"><text>&lt;p&gt;“At least one” is everything except missing on every turn.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.209915417539</text><tolerance>0.0000845824630992</tolerance><feedback format="html"><text>&lt;p&gt;“At least one” is everything except missing on every turn.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.209911276496</text><tolerance>0.0000887235060991</tolerance><feedback format="html"><text>&lt;p&gt;“At least one” is everything except missing on every turn.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.230143212628</text><tolerance>0.000143212630301</tolerance><feedback format="html"><text>&lt;p&gt;You multiplied the chance by the turns. That counts a run with two Yahtzees twice, and would pass 100% in a long game.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1</text><tolerance>0.00000000001</tolerance><feedback format="html"><text>&lt;p&gt;No number of turns makes it certain: the dice do not know that one is due. Or: You worked out \(1 - p^{5}\), the chance that not &lt;em&gt;every&lt;/em&gt; turn succeeds. It is the chance of failing that belongs in the power.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.190607292714</text><tolerance>0.000392707287906</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance of exactly one Yahtzee. Two or more count as well.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>20.9909796175</text><tolerance>0.00902038270991</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;One turn fails with chance 1 − p, so all 5 fail with chance \((1 - p)^{5}\). Take that from 1.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 20.991%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;What is the chance that one turn fails?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;To get no Yahtzee, every turn must fail. You want everything else.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 03, exercise 5, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;You chase a Yahtzee for 15 turns, with a chance of 4.6029% on each. What is the chance that you get at least one?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.506792092093</text><tolerance>0.000207907912068</tolerance><feedback format="html"><text>&lt;p&gt;“At least one” is everything except missing on every turn.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.506569920492</text><tolerance>0.000430079513066</tolerance><feedback format="html"><text>&lt;p&gt;“At least one” is everything except missing on every turn.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.506802619302</text><tolerance>0.000197380703068</tolerance><feedback format="html"><text>&lt;p&gt;“At least one” is everything except missing on every turn.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.506794864326</text><tolerance>0.000205135679068</tolerance><feedback format="html"><text>&lt;p&gt;“At least one” is everything except missing on every turn.&lt;/p&gt;</text></feedback></answer>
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
<questiontext format="html"><text>&lt;p&gt;You chase a Yahtzee for 26 turns, with a chance of 4.6029% on each. What is the chance that you get at least one?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.70629000837</text><tolerance>0.000290008377063</tolerance><feedback format="html"><text>&lt;p&gt;“At least one” is everything except missing on every turn.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.706060641311</text><tolerance>0.0000606413180606</tolerance><feedback format="html"><text>&lt;p&gt;“At least one” is everything except missing on every turn.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.706300874644</text><tolerance>0.000300874651063</tolerance><feedback format="html"><text>&lt;p&gt;“At least one” is everything except missing on every turn.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.706292869908</text><tolerance>0.000292869915063</tolerance><feedback format="html"><text>&lt;p&gt;“At least one” is everything except missing on every turn.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1.19674470567</text><tolerance>0.00325529434197</tolerance><feedback format="html"><text>&lt;p&gt;You multiplied the chance by the turns. That counts a run with two Yahtzees twice, and would pass 100% in a long game.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1</text><tolerance>0.00000000001</tolerance><feedback format="html"><text>&lt;p&gt;No number of turns makes it certain: the dice do not know that one is due. Or: You worked out \(1 - p^{26}\), the chance that not &lt;em&gt;every&lt;/em&gt; turn succeeds. It is the chance of failing that belongs in the power.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.368455378383</text><tolerance>0.000455378386685</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance of exactly one Yahtzee. Two or more count as well.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>70.629000837</text><tolerance>0.0290008377063</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;One turn fails with chance 1 − p, so all 26 fail with chance \((1 - p)^{26}\). Take that from 1.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 70.629%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;What is the chance that one turn fails?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;To get no Yahtzee, every turn must fail. You want everything else.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/03 Three rolls/A harder question</text></category></question>
<question type="numerical">
<name><text>Lesson 03, a harder question, variant 1</text></name>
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
<question type="category"><category><text>top/Yahtzee Odds/04 Expected rolls/Exercise 1</text></category></question>
<question type="numerical">
<name><text>Lesson 04, exercise 1, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll one die with 20 sides until it shows 2 or less. What is the expected number of rolls, counting the one that succeeds?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>10</text><tolerance>0.0000000001</tolerance><feedback format="html"><text>&lt;p&gt;When every roll has the same chance p, the expected wait is 1/p.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.1</text><tolerance>0.000000000001</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance on one roll. A smaller chance should mean a longer wait.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>9</text><tolerance>0.00000000009</tolerance><feedback format="html"><text>&lt;p&gt;You counted only the misses. The roll that succeeds is a roll too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>20</text><tolerance>0.0000000002</tolerance><feedback format="html"><text>&lt;p&gt;That is the wait for one face. Several will do. Or: You left out a face. “2 or less” includes 2 itself.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;E = 1 + (18/20) × E, so (2/20) × E = 1.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 10&lt;/p&gt;</text></generalfeedback>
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
<questiontext format="html"><text>&lt;p&gt;You roll one die with 8 sides until it shows 2 or less. What is the expected number of rolls, counting the one that succeeds?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>4</text><tolerance>0.00000000004</tolerance><feedback format="html"><text>&lt;p&gt;When every roll has the same chance p, the expected wait is 1/p.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.25</text><tolerance>0.0000000000025</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance on one roll. A smaller chance should mean a longer wait.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>3</text><tolerance>0.00000000003</tolerance><feedback format="html"><text>&lt;p&gt;You counted only the misses. The roll that succeeds is a roll too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>8</text><tolerance>0.00000000008</tolerance><feedback format="html"><text>&lt;p&gt;That is the wait for one face. Several will do. Or: You left out a face. “2 or less” includes 2 itself.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;E = 1 + (6/8) × E, so (2/8) × E = 1.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 4&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;What is the chance that one roll misses?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;E is one roll, plus the chance of a miss times E. Solve that for E.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/04 Expected rolls/Exercise 2</text></category></question>
<question type="numerical">
<name><text>Lesson 04, exercise 2, variant 1</text></name>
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
<name><text>Lesson 04, exercise 2, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;Your five dice have 9 sides each, and you keep three alike. What is the expected number of rolls that you still need for a Yahtzee?&lt;/p&gt;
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
&lt;td style=&#34;text-align:right&#34;&gt;64&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;16&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;81&lt;/td&gt;
&lt;/tr&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;4&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;8&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;9&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>13.2352941176</text><tolerance>0.0352941177324</tolerance><feedback format="html"><text>&lt;p&gt;One step gives an equation, and the answer for four kept lets you solve it.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>8.47058823529</text><tolerance>0.000588235374706</tolerance><feedback format="html"><text>&lt;p&gt;Your equation lacks the roll that you make now.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>8.52941176471</text><tolerance>0.000588235375294</tolerance><feedback format="html"><text>&lt;p&gt;When you clear the fractions, the 1 must be multiplied as well.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>2.77777777778</text><tolerance>0.00222222224778</tolerance><feedback format="html"><text>&lt;p&gt;You left out the likeliest step: both dice miss, and you are back at three.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>18</text><tolerance>0.00000000018</tolerance><feedback format="html"><text>&lt;p&gt;You waited for the two dice one after the other, but they are rolled together.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>81</text><tolerance>0.00000000081</tolerance><feedback format="html"><text>&lt;p&gt;You waited for both to hit in one roll, but you can keep a single hit.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>10.4117647059</text><tolerance>0.0117647060041</tolerance><feedback format="html"><text>&lt;p&gt;You used \(E_4\) for six-sided dice. It is different for these.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>12</text><tolerance>0.00000000012</tolerance><feedback format="html"><text>&lt;p&gt;These dice do not have six sides, and the two are rolled together.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>8.72727272727</text><tolerance>0.00272727281727</tolerance><feedback format="html"><text>&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;\(E_4 = 9\). Then \(E_3 = 1 + \frac{64}{81} E_3 + \frac{16}{81} E_4\), so \(17 E_3 = 81 + 16 \times 9\).&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 225/17 (13.235)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Find \(E_4\) for these dice first.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;\(E_3\) is one roll, plus each chance times the wait that is left after it.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;\(E_3\) appears on both sides. Gather it on the left.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 04, exercise 2, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;Your five dice have 4 sides each, and you keep three alike. What is the expected number of rolls that you still need for a Yahtzee?&lt;/p&gt;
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
&lt;td style=&#34;text-align:right&#34;&gt;9&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;6&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;16&lt;/td&gt;
&lt;/tr&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;4&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;3&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;4&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>5.71428571429</text><tolerance>0.00428571434714</tolerance><feedback format="html"><text>&lt;p&gt;One step gives an equation, and the answer for four kept lets you solve it.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>3.42857142857</text><tolerance>0.00142857146429</tolerance><feedback format="html"><text>&lt;p&gt;Your equation lacks the roll that you make now.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>3.57142857143</text><tolerance>0.00142857146571</tolerance><feedback format="html"><text>&lt;p&gt;When you clear the fractions, the 1 must be multiplied as well.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>2.5</text><tolerance>0.000000000025</tolerance><feedback format="html"><text>&lt;p&gt;You left out the likeliest step: both dice miss, and you are back at three.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>8</text><tolerance>0.00000000008</tolerance><feedback format="html"><text>&lt;p&gt;You waited for the two dice one after the other, but they are rolled together.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>16</text><tolerance>0.00000000016</tolerance><feedback format="html"><text>&lt;p&gt;You waited for both to hit in one roll, but you can keep a single hit.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>7.42857142857</text><tolerance>0.00142857150429</tolerance><feedback format="html"><text>&lt;p&gt;You used \(E_4\) for six-sided dice. It is different for these.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>12</text><tolerance>0.00000000012</tolerance><feedback format="html"><text>&lt;p&gt;These dice do not have six sides, and the two are rolled together.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>8.72727272727</text><tolerance>0.00272727281727</tolerance><feedback format="html"><text>&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;\(E_4 = 4\). Then \(E_3 = 1 + \frac{9}{16} E_3 + \frac{6}{16} E_4\), so \(7 E_3 = 16 + 6 \times 4\).&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 40/7 (5.7143)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Find \(E_4\) for these dice first.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;\(E_3\) is one roll, plus each chance times the wait that is left after it.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;\(E_3\) appears on both sides. Gather it on the left.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/04 Expected rolls/Exercise 3</text></category></question>
<question type="numerical">
<name><text>Lesson 04, exercise 3, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;You play with &lt;strong&gt;4 dice&lt;/strong&gt; that have 4 sides each, starting with nothing kept. What is the expected number of rolls until they are all alike?&lt;/p&gt;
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
&lt;td style=&#34;text-align:right&#34;&gt;6&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;45&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;12&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;64&lt;/td&gt;
&lt;/tr&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;2&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;9&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;6&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;16&lt;/td&gt;
&lt;/tr&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;3&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;3&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;4&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>6.3645320197</text><tolerance>0.00453201976365</tolerance><feedback format="html"><text>&lt;p&gt;Each equation needs only those below it, whatever the number of dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>64</text><tolerance>0.00000000064</tolerance><feedback format="html"><text>&lt;p&gt;You waited for all the dice to match in one roll, but you can keep dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>4.12617263741</text><tolerance>0.00382736263126</tolerance><feedback format="html"><text>&lt;p&gt;That is the expected number of three-roll &lt;em&gt;turns&lt;/em&gt;, each from a fresh start.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>12.3785179122</text><tolerance>0.0214820879238</tolerance><feedback format="html"><text>&lt;p&gt;You start afresh after every three rolls. Here you never give up your group.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>7.3645320197</text><tolerance>0.00453201977365</tolerance><feedback format="html"><text>&lt;p&gt;You added a roll to get from nothing kept to one kept. \(E_1\) already counts it.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>7.74177606178</text><tolerance>0.00177606185742</tolerance><feedback format="html"><text>&lt;p&gt;You chose the face before rolling. It is quicker to follow the largest group.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>5.71428571429</text><tolerance>0.00428571434714</tolerance><feedback format="html"><text>&lt;p&gt;That is the wait with a pair already kept. There is one more equation.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>11.0901553803</text><tolerance>0.0098446198109</tolerance><feedback format="html"><text>&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Write one equation for each row, clear its fractions, and solve from the bottom up. The last line is the answer, because \(E_0 = E_1\).&lt;/p&gt;
&lt;ul&gt;
&lt;li&gt;\(E_3 = 4\)&lt;/li&gt;
&lt;li&gt;\(7 E_2 = 16 + 6 E_3\), so \(E_2 = \frac{40}{7}\)&lt;/li&gt;
&lt;li&gt;\(58 E_1 = 64 + 45 E_2 + 12 E_3\), so \(E_1 = \frac{1292}{203}\)&lt;/li&gt;
&lt;/ul&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 1292/203 (6.3645)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Write one equation for each row of the table, and solve the last row first.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Keeping nothing has the same chances as keeping one die, so \(E_0 = E_1\).&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 04, exercise 3, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;You play with &lt;strong&gt;3 dice&lt;/strong&gt; that have 4 sides each, starting with nothing kept. What is the expected number of rolls until they are all alike?&lt;/p&gt;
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
&lt;td style=&#34;text-align:right&#34;&gt;6&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;9&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;16&lt;/td&gt;
&lt;/tr&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;2&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;3&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;1&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;4&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>5.2</text><tolerance>0.000000000052</tolerance><feedback format="html"><text>&lt;p&gt;Each equation needs only those below it, whatever the number of dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>16</text><tolerance>0.00000000016</tolerance><feedback format="html"><text>&lt;p&gt;You waited for all the dice to match in one roll, but you can keep dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>2.54094292804</text><tolerance>0.000942928065409</tolerance><feedback format="html"><text>&lt;p&gt;That is the expected number of three-roll &lt;em&gt;turns&lt;/em&gt;, each from a fresh start.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>7.62282878412</text><tolerance>0.00282878419623</tolerance><feedback format="html"><text>&lt;p&gt;You start afresh after every three rolls. Here you never give up your group.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>6.2</text><tolerance>0.000000000062</tolerance><feedback format="html"><text>&lt;p&gt;You added a roll to get from nothing kept to one kept. \(E_1\) already counts it.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>6.87258687259</text><tolerance>0.00258687265873</tolerance><feedback format="html"><text>&lt;p&gt;You chose the face before rolling. It is quicker to follow the largest group.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>4</text><tolerance>0.00000000004</tolerance><feedback format="html"><text>&lt;p&gt;That is the wait with a pair already kept. There is one more equation.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>11.0901553803</text><tolerance>0.0098446198109</tolerance><feedback format="html"><text>&lt;p&gt;That is the answer to the lesson&#39;s example. Use its method, with these dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Write one equation for each row, clear its fractions, and solve from the bottom up. The last line is the answer, because \(E_0 = E_1\).&lt;/p&gt;
&lt;ul&gt;
&lt;li&gt;\(E_2 = 4\)&lt;/li&gt;
&lt;li&gt;\(10 E_1 = 16 + 9 E_2\), so \(E_1 = \frac{26}{5}\)&lt;/li&gt;
&lt;/ul&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 5.2&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Write one equation for each row of the table, and solve the last row first.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Keeping nothing has the same chances as keeping one die, so \(E_0 = E_1\).&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 04, exercise 3, variant 3</text></name>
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
<question type="category"><category><text>top/Yahtzee Odds/04 Expected rolls/Exercise 4</text></category></question>
<question type="cloze">
<name><text>Lesson 04, exercise 4, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;With 5 dice that have 4 sides each, the mean wait is 7.22 rolls. The table gives the chance of finishing on exactly each of the first few rolls. Find the mode and the median of the wait.&lt;/p&gt;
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
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;chance&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.39%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;4.58%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;9.75%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;12.48%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;12.86%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;11.85%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;10.21%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;8.43%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;6.77%&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;mode: {1:NUMERICAL:%100%5:0.00000000005#~%0%7:0.00000000007#&amp;lt;p&amp;gt;The mean is not the likeliest wait. Look for the largest chance in the table.&amp;lt;/p&amp;gt;~%0%0.128641426563:0.000358573438286#&amp;lt;p&amp;gt;That is the largest chance. The mode is the &amp;lt;em&amp;gt;roll&amp;lt;/em&amp;gt; that has it.&amp;lt;/p&amp;gt;~%0%12.8641426563:0.0358573438286#&amp;lt;p&amp;gt;That is the largest percentage in the table. The mode is the &amp;lt;em&amp;gt;roll&amp;lt;/em&amp;gt; above it.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;median: {1:NUMERICAL:%100%6:0.00000000006#~%0%7:0.00000000007#&amp;lt;p&amp;gt;More than half of all waits are over before the mean. Add up from the left.&amp;lt;/p&amp;gt;~%0%5:0.00000000005#&amp;lt;p&amp;gt;By that roll the running total has not quite reached a half. Or: That is the middle of the table, but its rolls are not equally likely.&amp;lt;/p&amp;gt;~%0%0.519056621939:0.0000566219441906#&amp;lt;p&amp;gt;That is the running total. The median is the &amp;lt;em&amp;gt;roll&amp;lt;/em&amp;gt; at which you reach it.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;The largest chance is on roll 5. The running total is 40.1% after roll 5 and 51.9% after roll 6.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; mode: 5; median: 6&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The mode is the roll with the largest chance.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;mode: 7&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The mean is not the likeliest wait. Look for the largest chance in the table.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;median: 7&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;More than half of all waits are over before the mean. Add up from the left.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;median: 5&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;By that roll the running total has not quite reached a half.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;mode: 0.12864&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the largest chance. The mode is the &lt;em&gt;roll&lt;/em&gt; that has it.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;mode: 12.864&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the largest percentage in the table. The mode is the &lt;em&gt;roll&lt;/em&gt; above it.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;median: 0.51906&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the running total. The median is the &lt;em&gt;roll&lt;/em&gt; at which you reach it.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;median: 5&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the middle of the table, but its rolls are not equally likely.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;For the median, keep a running total of the chances until it reaches a half.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;mode: 7&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The mean is not the likeliest wait. Look for the largest chance in the table.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;median: 7&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;More than half of all waits are over before the mean. Add up from the left.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;median: 5&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;By that roll the running total has not quite reached a half.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;mode: 0.12864&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the largest chance. The mode is the &lt;em&gt;roll&lt;/em&gt; that has it.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;mode: 12.864&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the largest percentage in the table. The mode is the &lt;em&gt;roll&lt;/em&gt; above it.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;median: 0.51906&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the running total. The median is the &lt;em&gt;roll&lt;/em&gt; at which you reach it.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;median: 5&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the middle of the table, but its rolls are not equally likely.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
</question>
<question type="cloze">
<name><text>Lesson 04, exercise 4, variant 2</text></name>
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
<hint format="html"><text>&lt;p&gt;The mode is the roll with the largest chance.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;mode: 7&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The mean is not the likeliest wait. Look for the largest chance in the table.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;median: 7&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;More than half of all waits are over before the mean. Add up from the left.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;median: 4&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;By that roll the running total has not quite reached a half.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;mode: 0.132096&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the largest chance. The mode is the &lt;em&gt;roll&lt;/em&gt; that has it.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;mode: 13.2096&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the largest percentage in the table. The mode is the &lt;em&gt;roll&lt;/em&gt; above it.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;median: 0.52122&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the running total. The median is the &lt;em&gt;roll&lt;/em&gt; at which you reach it.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;median: 4.5&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the middle of the table, but its rolls are not equally likely.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;For the median, keep a running total of the chances until it reaches a half.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;mode: 7&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The mean is not the likeliest wait. Look for the largest chance in the table.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;median: 7&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;More than half of all waits are over before the mean. Add up from the left.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;median: 4&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;By that roll the running total has not quite reached a half.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;mode: 0.132096&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the largest chance. The mode is the &lt;em&gt;roll&lt;/em&gt; that has it.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;mode: 13.2096&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the largest percentage in the table. The mode is the &lt;em&gt;roll&lt;/em&gt; above it.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;median: 0.52122&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the running total. The median is the &lt;em&gt;roll&lt;/em&gt; at which you reach it.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;median: 4.5&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the middle of the table, but its rolls are not equally likely.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
</question>
<question type="cloze">
<name><text>Lesson 04, exercise 4, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;With 5 dice that have 7 sides each, the mean wait is 13.0 rolls. The table gives the chance of finishing on exactly each of the first few rolls. Find the mode and the median of the wait.&lt;/p&gt;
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
&lt;th style=&#34;text-align:right&#34;&gt;11&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;12&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;13&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;14&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:right&#34;&gt;chance&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.04%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.69%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;2.11%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;3.71%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;5.07%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;6.05%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;6.63%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;6.86%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;6.82%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;6.57%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;6.20%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;5.74%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;5.25%&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;4.75%&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;mode: {1:NUMERICAL:%100%8:0.00000000008#~%0%13:0.00000000013#&amp;lt;p&amp;gt;The mean is not the likeliest wait. Look for the largest chance in the table.&amp;lt;/p&amp;gt;~%0%0.0685987129811:0.00000128701958599#&amp;lt;p&amp;gt;That is the largest chance. The mode is the &amp;lt;em&amp;gt;roll&amp;lt;/em&amp;gt; that has it.&amp;lt;/p&amp;gt;~%0%6.85987129811:0.000128701958599#&amp;lt;p&amp;gt;That is the largest percentage in the table. The mode is the &amp;lt;em&amp;gt;roll&amp;lt;/em&amp;gt; above it.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;median: {1:NUMERICAL:%100%11:0.00000000011#~%0%13:0.00000000013#&amp;lt;p&amp;gt;More than half of all waits are over before the mean. Add up from the left.&amp;lt;/p&amp;gt;~%0%10:0.0000000001#&amp;lt;p&amp;gt;By that roll the running total has not quite reached a half.&amp;lt;/p&amp;gt;~%0%0.507542675505:0.000457324500075#&amp;lt;p&amp;gt;That is the running total. The median is the &amp;lt;em&amp;gt;roll&amp;lt;/em&amp;gt; at which you reach it.&amp;lt;/p&amp;gt;~%0%7.5:0.000000000075#&amp;lt;p&amp;gt;That is the middle of the table, but its rolls are not equally likely.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;The largest chance is on roll 8. The running total is 44.6% after roll 10 and 50.8% after roll 11.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; mode: 8; median: 11&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The mode is the roll with the largest chance.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;mode: 13&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The mean is not the likeliest wait. Look for the largest chance in the table.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;median: 13&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;More than half of all waits are over before the mean. Add up from the left.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;median: 10&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;By that roll the running total has not quite reached a half.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;mode: 0.068599&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the largest chance. The mode is the &lt;em&gt;roll&lt;/em&gt; that has it.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;mode: 6.8599&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the largest percentage in the table. The mode is the &lt;em&gt;roll&lt;/em&gt; above it.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;median: 0.50754&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the running total. The median is the &lt;em&gt;roll&lt;/em&gt; at which you reach it.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;median: 7.5&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the middle of the table, but its rolls are not equally likely.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;For the median, keep a running total of the chances until it reaches a half.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;mode: 13&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The mean is not the likeliest wait. Look for the largest chance in the table.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;median: 13&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;More than half of all waits are over before the mean. Add up from the left.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;median: 10&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;By that roll the running total has not quite reached a half.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;mode: 0.068599&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the largest chance. The mode is the &lt;em&gt;roll&lt;/em&gt; that has it.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;mode: 6.8599&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the largest percentage in the table. The mode is the &lt;em&gt;roll&lt;/em&gt; above it.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;median: 0.50754&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the running total. The median is the &lt;em&gt;roll&lt;/em&gt; at which you reach it.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;median: 7.5&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the middle of the table, but its rolls are not equally likely.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/04 Expected rolls/Exercise 6</text></category></question>
<question type="numerical">
<name><text>Lesson 04, exercise 6, variant 1</text></name>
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
<name><text>Lesson 04, exercise 6, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;A new game, in which you can slip back. Roll one die with 7 sides until you get two sixes &lt;strong&gt;in a row&lt;/strong&gt;. What is the expected number of rolls?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>56</text><tolerance>0.00000000056</tolerance><feedback format="html"><text>&lt;p&gt;The one-step method still works when a miss sends you back to the start.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>49</text><tolerance>0.00000000049</tolerance><feedback format="html"><text>&lt;p&gt;1/p works for separate tries, but neighbouring pairs of rolls overlap. If you used equations, check that you gave the wait from the very start.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>14</text><tolerance>0.00000000014</tolerance><feedback format="html"><text>&lt;p&gt;That is the wait for any two sixes. Here a miss loses the six that you had.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>98</text><tolerance>0.00000000098</tolerance><feedback format="html"><text>&lt;p&gt;You rolled in separate twos, but any roll can be the first of the two sixes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;From the start, A = 1 + (1/7) B + (6/7) A, so A = 7 + B. After a six, B = 1 + (6/7) A. Put that into the first: A = 7 + 1 + (6/7) A. So (1/7) A = 8.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 56&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Use two unknowns: A for the wait from the start, and B for the wait just after a six.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;From the start, one roll leads to B or back to A. Where can it lead from B?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Write both equations, and put the one for B into the one for A.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/04 Expected rolls/A harder question</text></category></question>
<question type="numerical">
<name><text>Lesson 04, a harder question, variant 1</text></name>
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
<question type="numerical">
<name><text>Lesson 04, a harder question, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll one die with 3 sides until you have seen every face. What is the expected number of rolls?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>5.5</text><tolerance>0.000000000055</tolerance><feedback format="html"><text>&lt;p&gt;The wait is a chain of simple waits, each with a smaller chance than the last.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>3</text><tolerance>0.00000000003</tolerance><feedback format="html"><text>&lt;p&gt;That is the wait for just one named face. It is also the &lt;em&gt;shortest&lt;/em&gt; possible wait for them all, with no face repeated.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>9</text><tolerance>0.00000000009</tolerance><feedback format="html"><text>&lt;p&gt;You waited for each face in turn. Any face that you have not yet seen will do.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>4.5</text><tolerance>0.000000000045</tolerance><feedback format="html"><text>&lt;p&gt;You began with one face already seen. The first roll counts too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>2</text><tolerance>0.00000000002</tolerance><feedback format="html"><text>&lt;p&gt;You added the chances of a new face. Each stage&#39;s wait is one &lt;em&gt;over&lt;/em&gt; its chance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;With \(k\) faces seen, a roll is new with chance \((3 - k)/3\), and the wait for that is one over the chance. So \(E_k = 3/(3 - k) + E_{k+1}\). Add the stages: \(3/3 + 3/2 + 3/1\).&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 5.5&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Let \(E_k\) be the wait that is left when you have seen \(k\) different faces. Start with just one face to go.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;With \(k\) faces seen, what is the chance that a roll shows a new one? So how long do you wait for it?&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/05 Simulation/Exercise 1</text></category></question>
<question type="numerical">
<name><text>Lesson 05, exercise 1, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;A friend simulates 2,000 turns and gets 100 Yahtzees. What is your friend&#39;s estimate of the chance of a Yahtzee?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.05</text><tolerance>0.0000000000005</tolerance><feedback format="html"><text>&lt;p&gt;An estimate is the share of trials that succeed. Another run would give another.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0460286425257</text><tolerance>0.0000286425261603</tolerance><feedback format="html"><text>&lt;p&gt;That is the exact chance, which the simulation knows nothing about.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0526315789474</text><tolerance>0.0000315789479263</tolerance><feedback format="html"><text>&lt;p&gt;You divided by the failures. Divide by all the trials.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0166666666667</text><tolerance>0.0000333333334667</tolerance><feedback format="html"><text>&lt;p&gt;You divided by the rolls. One trial is a whole turn.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>5</text><tolerance>0.00000000005</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;100 of the 2,000 trials succeeded.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 1/20 (5%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Use only what the simulation found: successes out of trials.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 05, exercise 1, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;A friend simulates 2,500 turns and gets 110 Yahtzees. What is your friend&#39;s estimate of the chance of a Yahtzee?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 5 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.044</text><tolerance>0.00000000000044</tolerance><feedback format="html"><text>&lt;p&gt;An estimate is the share of trials that succeed. Another run would give another.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0460286425257</text><tolerance>0.000000357474760286</tolerance><feedback format="html"><text>&lt;p&gt;That is the exact chance, which the simulation knows nothing about.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0460251046025</text><tolerance>0.000000104602960251</tolerance><feedback format="html"><text>&lt;p&gt;You divided by the failures. Divide by all the trials.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0146666666667</text><tolerance>0.000000333333446667</tolerance><feedback format="html"><text>&lt;p&gt;You divided by the rolls. One trial is a whole turn.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>4.4</text><tolerance>0.000000000044</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;110 of the 2,500 trials succeeded.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 11/250 (4.4%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Use only what the simulation found: successes out of trials.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 05, exercise 1, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;A friend simulates 2,500 turns and gets 107 Yahtzees. What is your friend&#39;s estimate of the chance of a Yahtzee?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.0428</text><tolerance>0.000000000000428</tolerance><feedback format="html"><text>&lt;p&gt;An estimate is the share of trials that succeed. Another run would give another.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0460286425257</text><tolerance>0.0000286425261603</tolerance><feedback format="html"><text>&lt;p&gt;That is the exact chance, which the simulation knows nothing about.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0447137484329</text><tolerance>0.0000137484333471</tolerance><feedback format="html"><text>&lt;p&gt;You divided by the failures. Divide by all the trials.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0142666666667</text><tolerance>0.0000333333334427</tolerance><feedback format="html"><text>&lt;p&gt;You divided by the rolls. One trial is a whole turn.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>4.28</text><tolerance>0.0000000000428</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;107 of the 2,500 trials succeeded.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 107/2500 (4.28%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Use only what the simulation found: successes out of trials.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/05 Simulation/Exercise 3</text></category></question>
<question type="numerical">
<name><text>Lesson 05, exercise 3, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;An event has a chance of 10%. You estimate it from 4,000 trials. What is the standard error of your estimate?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.00474341649025</text><tolerance>0.00000341649029743</tolerance><feedback format="html"><text>&lt;p&gt;About 95 runs in 100 will land within twice this of the true chance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0000225</text><tolerance>0.000000000000000225</tolerance><feedback format="html"><text>&lt;p&gt;You stopped before the square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.000075</text><tolerance>0.00000000000000075</tolerance><feedback format="html"><text>&lt;p&gt;The number of trials belongs under the square root too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.005</text><tolerance>0.00000000000005</tolerance><feedback format="html"><text>&lt;p&gt;You left out the chance of failing, 1 − p.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.00948683298051</text><tolerance>0.00000316701958487</tolerance><feedback format="html"><text>&lt;p&gt;That is the reach of an error bar, which is two standard errors.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>18.973665961</text><tolerance>0.0263340391897</tolerance><feedback format="html"><text>&lt;p&gt;That is how much the &lt;em&gt;count&lt;/em&gt; varies. The estimate is the count divided by the trials.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.00331323130014</text><tolerance>0.00000323130017313</tolerance><feedback format="html"><text>&lt;p&gt;You used the chance of a Yahtzee for p. This event has its own chance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Take the square root of 0.1 × 0.9 ÷ 4,000.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 0.47434%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The formula needs p, the chance of &lt;em&gt;this&lt;/em&gt; event, written as a decimal.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;The whole of p × (1 − p) ÷ n goes under the square root.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 05, exercise 3, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;An event has a chance of 10%. You estimate it from 100 trials. What is the standard error of your estimate?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.03</text><tolerance>0.0000000000003</tolerance><feedback format="html"><text>&lt;p&gt;About 95 runs in 100 will land within twice this of the true chance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0009</text><tolerance>0.000000000000009</tolerance><feedback format="html"><text>&lt;p&gt;You stopped before the square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.003</text><tolerance>0.00000000000003</tolerance><feedback format="html"><text>&lt;p&gt;The number of trials belongs under the square root too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0316227766017</text><tolerance>0.0000227766020162</tolerance><feedback format="html"><text>&lt;p&gt;You left out the chance of failing, 1 − p.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.06</text><tolerance>0.0000000000006</tolerance><feedback format="html"><text>&lt;p&gt;That is the reach of an error bar, which is two standard errors.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>3</text><tolerance>0.00000000003</tolerance><feedback format="html"><text>&lt;p&gt;That is how much the &lt;em&gt;count&lt;/em&gt; varies. The estimate is the count divided by the trials.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0209547146468</text><tolerance>0.0000452853534095</tolerance><feedback format="html"><text>&lt;p&gt;You used the chance of a Yahtzee for p. This event has its own chance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Take the square root of 0.1 × 0.9 ÷ 100.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 3%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The formula needs p, the chance of &lt;em&gt;this&lt;/em&gt; event, written as a decimal.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;The whole of p × (1 − p) ÷ n goes under the square root.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 05, exercise 3, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;An event has a chance of 20%. You estimate it from 6,000 trials. What is the standard error of your estimate?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.00516397779494</text><tolerance>0.00000397779499164</tolerance><feedback format="html"><text>&lt;p&gt;About 95 runs in 100 will land within twice this of the true chance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0000266666666667</text><tolerance>0.0000000333333335667</tolerance><feedback format="html"><text>&lt;p&gt;You stopped before the square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0000666666666667</text><tolerance>0.0000000333333339667</tolerance><feedback format="html"><text>&lt;p&gt;The number of trials belongs under the square root too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0057735026919</text><tolerance>0.00000350269195774</tolerance><feedback format="html"><text>&lt;p&gt;You left out the chance of failing, 1 − p.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0103279555899</text><tolerance>0.0000279555900033</tolerance><feedback format="html"><text>&lt;p&gt;That is the reach of an error bar, which is two standard errors.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>30.9838667697</text><tolerance>0.0161332306098</tolerance><feedback format="html"><text>&lt;p&gt;That is how much the &lt;em&gt;count&lt;/em&gt; varies. The estimate is the count divided by the trials.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.00270524202839</text><tolerance>0.00000475797163705</tolerance><feedback format="html"><text>&lt;p&gt;You used the chance of a Yahtzee for p. This event has its own chance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Take the square root of 0.2 × 0.8 ÷ 6,000.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 0.5164%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The formula needs p, the chance of &lt;em&gt;this&lt;/em&gt; event, written as a decimal.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;The whole of p × (1 − p) ÷ n goes under the square root.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/05 Simulation/Exercise 4</text></category></question>
<question type="multichoice">
<name><text>Lesson 05, exercise 4, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;A friend compares 100 simulated shares with their exact chances. The error bars reach two standard errors each way, and 5 of them narrowly miss. What should you conclude?&lt;/p&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="0" format="html"><text>&lt;p&gt;The simulation or the exact working has a bug.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Even a perfect simulation misses now and then.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;More trials would make every bar cross the line.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;More trials shrink the gaps that luck makes, but they shrink the bars just as fast.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The simulation is now proved to be free of bugs.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;A bug smaller than the bars would not show.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100" format="html"><text>&lt;p&gt;Nothing is amiss: about 5 misses are to be expected.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;About one bar in twenty misses by luck, however many trials you run.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Each bar misses about 5% of the time, so 100 bars should give about 5 narrow misses. That is no sign of a bug, and no proof that there is none.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; (d) Nothing is amiss: about 5 misses are to be expected.&lt;/p&gt;</text></generalfeedback>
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
<questiontext format="html"><text>&lt;p&gt;A friend compares 200 simulated shares with their exact chances. The error bars reach two standard errors each way, and 80 of them miss. What should you conclude?&lt;/p&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="100" format="html"><text>&lt;p&gt;The simulation or the exact working has a bug.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;About one bar in twenty misses by luck, however many trials you run.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;More trials would make every bar cross the line.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;More trials shrink the gaps that luck makes, but they shrink the bars just as fast.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The simulation is now proved to be free of bugs.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;A bug smaller than the bars would not show.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;Nothing is amiss: about 80 misses are to be expected.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Work out how many misses luck would give.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Each bar misses about 5% of the time, so 200 bars should give about 10 narrow misses. 80 is far too many for luck.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; (a) The simulation or the exact working has a bug.&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;How often does one honest error bar miss? How many bars are there?&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/05 Simulation/Exercise 6</text></category></question>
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
<questiontext format="html"><text>&lt;p&gt;In another game the true chance is 10%, and a bug lowers it to 9.0%. With how many trials is that gap exactly 3 standard errors? Use the true chance in the standard error.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 4 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>8100</text><tolerance>0.000000081</tolerance><feedback format="html"><text>&lt;p&gt;The gap is squared, so a bug half the size takes four times the trials to see.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>900</text><tolerance>0.000000009</tolerance><feedback format="html"><text>&lt;p&gt;With that many trials the gap is only one standard error.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>2700</text><tolerance>0.000000027</tolerance><feedback format="html"><text>&lt;p&gt;When you square both sides, the number of standard errors is squared too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>81</text><tolerance>0.00000000081</tolerance><feedback format="html"><text>&lt;p&gt;When you square both sides, the gap is squared too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>9000</text><tolerance>0.00000009</tolerance><feedback format="html"><text>&lt;p&gt;You left out the chance of failing, 1 − p.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>3600</text><tolerance>0.000000036</tolerance><feedback format="html"><text>&lt;p&gt;With that many trials the gap is two standard errors.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>90</text><tolerance>0.0000000009</tolerance><feedback format="html"><text>&lt;p&gt;That is the square root of the number of trials. One step is left.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;We need 3 × √(p(1 − p)/n) = 0.01. Squaring and solving gives n = 3² × 0.1 × 0.9 ÷ 0.01².&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 8,100&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Write the gap as a decimal. How small must one standard error be?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Set the formula for the standard error equal to that, square both sides, and solve for n.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 05, exercise 6, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;In another game the true chance is 30%, and a bug lowers it to 29.5%. With how many trials is that gap exactly 3 standard errors? Use the true chance in the standard error.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 5 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>75600</text><tolerance>0.000000756</tolerance><feedback format="html"><text>&lt;p&gt;The gap is squared, so a bug half the size takes four times the trials to see.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>8400</text><tolerance>0.000000084</tolerance><feedback format="html"><text>&lt;p&gt;With that many trials the gap is only one standard error.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>25200</text><tolerance>0.000000252</tolerance><feedback format="html"><text>&lt;p&gt;When you square both sides, the number of standard errors is squared too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>378</text><tolerance>0.00000000378</tolerance><feedback format="html"><text>&lt;p&gt;When you square both sides, the gap is squared too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>108000</text><tolerance>0.00000108</tolerance><feedback format="html"><text>&lt;p&gt;You left out the chance of failing, 1 − p.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>33600</text><tolerance>0.000000336</tolerance><feedback format="html"><text>&lt;p&gt;With that many trials the gap is two standard errors.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>274.954541697</text><tolerance>0.00454169974955</tolerance><feedback format="html"><text>&lt;p&gt;That is the square root of the number of trials. One step is left.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;We need 3 × √(p(1 − p)/n) = 0.005. Squaring and solving gives n = 3² × 0.3 × 0.7 ÷ 0.005².&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 75,600&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Write the gap as a decimal. How small must one standard error be?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Set the formula for the standard error equal to that, square both sides, and solve for n.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/05 Simulation/A harder question</text></category></question>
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
<questiontext format="html"><text>&lt;p&gt;An event in another game is rare: take its chance to be 1 in 200. How many trials would make the standard error 10% &lt;em&gt;of the chance itself&lt;/em&gt;?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 5 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>19900</text><tolerance>0.000000199</tolerance><feedback format="html"><text>&lt;p&gt;What counts is the number of &lt;em&gt;successes&lt;/em&gt;. An event that is ten times as rare needs about ten times the trials to be measured as well, so rare events are hard to simulate.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.4975</text><tolerance>0.000000000004975</tolerance><feedback format="html"><text>&lt;p&gt;That makes the standard error 0.1, which is more than the chance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1990</text><tolerance>0.0000000199</tolerance><feedback format="html"><text>&lt;p&gt;When you square both sides, the 0.1 is squared too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>99.5</text><tolerance>0.000000000995</tolerance><feedback format="html"><text>&lt;p&gt;That is how many &lt;em&gt;successes&lt;/em&gt; you need. How many trials does each one take?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Squaring √(p(1 − p)/n) = 0.1 × p and solving gives n = (1 − p) ÷ (0.1² × p), with p = 1/200.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 19,900&lt;/p&gt;</text></generalfeedback>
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
<question type="category"><category><text>top/Yahtzee Odds/06 Other dice/Exercise 1</text></category></question>
<question type="numerical">
<name><text>Lesson 06, exercise 1, variant 1</text></name>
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
<name><text>Lesson 06, exercise 1, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;You have 80 dice with 10 sides each. You roll them all, keep every 1 and roll the rest again. On average, how many dice are still &lt;strong&gt;not&lt;/strong&gt; showing a 1 after 3 rolls in all?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>58.32</text><tolerance>0.0200000005832</tolerance><feedback format="html"><text>&lt;p&gt;Each roll leaves the same &lt;em&gt;share&lt;/em&gt; of the stragglers, however many there are.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>56</text><tolerance>0.00000000056</tolerance><feedback format="html"><text>&lt;p&gt;You took away the same number on every roll. Later rolls throw fewer dice, so they bring fewer hits.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>21.68</text><tolerance>0.0200000002168</tolerance><feedback format="html"><text>&lt;p&gt;That is how many dice you have kept. The question asks for the others.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.08</text><tolerance>0.0000000000008</tolerance><feedback format="html"><text>&lt;p&gt;You multiplied by the chance of a hit. A straggler is a die that keeps missing.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>64.8</text><tolerance>0.000000000648</tolerance><feedback format="html"><text>&lt;p&gt;You stopped one roll early. The first roll thins the dice too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>52.488</text><tolerance>0.0120000005249</tolerance><feedback format="html"><text>&lt;p&gt;You made one roll too many. The first roll is one of those counted.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>46.2962962963</text><tolerance>0.00370370416296</tolerance><feedback format="html"><text>&lt;p&gt;You used the chance that a six-sided die misses. Look at the sides again.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.729</text><tolerance>0.00000000000729</tolerance><feedback format="html"><text>&lt;p&gt;That is the share of the dice. How many dice is it?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Each roll leaves 9/10 of the stragglers. Multiply by that 3 times.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 58.32&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;What share of the dice miss on the first roll?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;The second roll throws only those dice, and the same share of &lt;em&gt;them&lt;/em&gt; miss.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 06, exercise 1, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;You have 80 dice with 10 sides each. You roll them all, keep every 1 and roll the rest again. On average, how many dice are still &lt;strong&gt;not&lt;/strong&gt; showing a 1 after 2 rolls in all?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>64.8</text><tolerance>0.000000000648</tolerance><feedback format="html"><text>&lt;p&gt;Each roll leaves the same &lt;em&gt;share&lt;/em&gt; of the stragglers, however many there are.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>64</text><tolerance>0.00000000064</tolerance><feedback format="html"><text>&lt;p&gt;You took away the same number on every roll. Later rolls throw fewer dice, so they bring fewer hits.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>15.2</text><tolerance>0.000000000152</tolerance><feedback format="html"><text>&lt;p&gt;That is how many dice you have kept. The question asks for the others.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.8</text><tolerance>0.000000000008</tolerance><feedback format="html"><text>&lt;p&gt;You multiplied by the chance of a hit. A straggler is a die that keeps missing.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>72</text><tolerance>0.00000000072</tolerance><feedback format="html"><text>&lt;p&gt;You stopped one roll early. The first roll thins the dice too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>58.32</text><tolerance>0.0200000005832</tolerance><feedback format="html"><text>&lt;p&gt;You made one roll too many. The first roll is one of those counted.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>55.5555555556</text><tolerance>0.0444444449556</tolerance><feedback format="html"><text>&lt;p&gt;You used the chance that a six-sided die misses. Look at the sides again.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.81</text><tolerance>0.0000000000081</tolerance><feedback format="html"><text>&lt;p&gt;That is the share of the dice. How many dice is it?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Each roll leaves 9/10 of the stragglers. Multiply by that 2 times.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 64.8&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;What share of the dice miss on the first roll?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;The second roll throws only those dice, and the same share of &lt;em&gt;them&lt;/em&gt; miss.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/06 Other dice/Exercise 2</text></category></question>
<question type="numerical">
<name><text>Lesson 06, exercise 2, variant 1</text></name>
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
<question type="numerical">
<name><text>Lesson 06, exercise 2, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll 3 ordinary dice, keep every six and roll the rest again. What is the chance that they all show a six within 20 rolls?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.923771226585</text><tolerance>0.000228773424238</tolerance><feedback format="html"><text>&lt;p&gt;With the face named in advance, each die plays its own independent game.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.973915946695</text><tolerance>0.0000840533147392</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance for one die. All of them must finish in time.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0260840533046</text><tolerance>0.0000159466956608</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance that one die is &lt;em&gt;not&lt;/em&gt; finished. It is a good first step.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0000000310279314583</text><tolerance>0.0000000000279314586103</tolerance><feedback format="html"><text>&lt;p&gt;You swapped the dice and the rolls. Start with one die and all of its rolls.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0886311611243</text><tolerance>0.0000311611251863</tolerance><feedback format="html"><text>&lt;p&gt;You asked for all the sixes in the same roll. Each six is kept once it comes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.921747840086</text><tolerance>0.000252159923217</tolerance><feedback format="html"><text>&lt;p&gt;You added the dice&#39;s chances of straggling, but several can straggle at once.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.00462962962963</text><tolerance>0.000000370370416296</tolerance><feedback format="html"><text>&lt;p&gt;That is the chance in a single roll. Each die gets many tries.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>92.3771226585</text><tolerance>0.0228773424238</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;One die misses every time with chance \((5/6)^{20}\), so it is finished with 1 minus that. The dice are independent, so raise this to the power 3.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 92.377%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Follow just one die. What is the chance that it misses 20 times running?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Find the chance that one die is finished in time. Every die must manage that.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 06, exercise 2, variant 3</text></name>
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
<question type="category"><category><text>top/Yahtzee Odds/06 Other dice/Exercise 3</text></category></question>
<question type="numerical">
<name><text>Lesson 06, exercise 3, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;With 9 sides, it takes about 6 rolls to halve the stragglers (the dice that do not match yet), and 25 dice need about 32 rolls in all. Use those two figures to estimate the expected wait for 1,600 dice.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>68</text><tolerance>0.00000000068</tolerance><feedback format="html"><text>&lt;p&gt;Multiplying the dice only adds to the wait: one halving time for each doubling.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>2048</text><tolerance>2.00000002048</tolerance><feedback format="html"><text>&lt;p&gt;You made the wait grow in proportion to the dice. They are all rolled at once, so more dice also bring more hits.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>416</text><tolerance>0.00000000416</tolerance><feedback format="html"><text>&lt;p&gt;You allowed a halving for each &lt;em&gt;multiple&lt;/em&gt; of the dice. Count the &lt;em&gt;doublings&lt;/em&gt;: four times the dice is only two of them.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>36</text><tolerance>0.00000000036</tolerance><feedback format="html"><text>&lt;p&gt;Those are the extra rolls. The dice that are left must still be matched.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>38</text><tolerance>0.00000000038</tolerance><feedback format="html"><text>&lt;p&gt;That is the wait for twice the dice. You need to double more than once.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>62</text><tolerance>0.00000000062</tolerance><feedback format="html"><text>&lt;p&gt;Count the doublings again: write out the numbers of dice, and count the steps between them.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>74</text><tolerance>0.00000000074</tolerance><feedback format="html"><text>&lt;p&gt;You counted the numbers of dice in your list, and not the steps between them.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>56</text><tolerance>0.00000000056</tolerance><feedback format="html"><text>&lt;p&gt;Four rolls to a halving is for six-sided dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;It takes 6 halvings to get from 1,600 dice to 25, at 6 rolls each. Then those dice need their 32 rolls.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 68&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;How many times must you halve 1,600 to get down to 25?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Allow the rolls for each of those halvings, and then for the dice that are left.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 06, exercise 3, variant 2</text></name>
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
<name><text>Lesson 06, exercise 3, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;With 9 sides, it takes about 6 rolls to halve the stragglers (the dice that do not match yet), and 25 dice need about 32 rolls in all. Use those two figures to estimate the expected wait for 200 dice.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>50</text><tolerance>0.0000000005</tolerance><feedback format="html"><text>&lt;p&gt;Multiplying the dice only adds to the wait: one halving time for each doubling.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>256</text><tolerance>0.00000000256</tolerance><feedback format="html"><text>&lt;p&gt;You made the wait grow in proportion to the dice. They are all rolled at once, so more dice also bring more hits.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>80</text><tolerance>0.0000000008</tolerance><feedback format="html"><text>&lt;p&gt;You allowed a halving for each &lt;em&gt;multiple&lt;/em&gt; of the dice. Count the &lt;em&gt;doublings&lt;/em&gt;: four times the dice is only two of them.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>18</text><tolerance>0.00000000018</tolerance><feedback format="html"><text>&lt;p&gt;Those are the extra rolls. The dice that are left must still be matched.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>38</text><tolerance>0.00000000038</tolerance><feedback format="html"><text>&lt;p&gt;That is the wait for twice the dice. You need to double more than once.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>44</text><tolerance>0.00000000044</tolerance><feedback format="html"><text>&lt;p&gt;Count the doublings again: write out the numbers of dice, and count the steps between them. Or: Four rolls to a halving is for six-sided dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>56</text><tolerance>0.00000000056</tolerance><feedback format="html"><text>&lt;p&gt;You counted the numbers of dice in your list, and not the steps between them.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;It takes 3 halvings to get from 200 dice to 25, at 6 rolls each. Then those dice need their 32 rolls.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 50&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;How many times must you halve 200 to get down to 25?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Allow the rolls for each of those halvings, and then for the dice that are left.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/06 Other dice/Exercise 4</text></category></question>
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
<question type="category"><category><text>top/Yahtzee Odds/06 Other dice/Exercise 5</text></category></question>
<question type="multichoice">
<name><text>Lesson 06, exercise 5, variant 1</text></name>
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
<name><text>Lesson 06, exercise 5, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;You throw a die 60 times and work out its misfit. Then you simulate many fair dice, 60 throws each, and 45% of them have a misfit at least as large. What can you conclude?&lt;/p&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="0" format="html"><text>&lt;p&gt;The die is biased, because most fair dice fit better.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;By that rule you would accuse 45% of all perfectly fair dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The die is fair.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;A slightly biased die would usually pass this test too. Passing is not proof.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;There is a 45% chance that the die is fair.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;The 45% is how often &lt;em&gt;a fair die gives such counts&lt;/em&gt;. How often &lt;em&gt;such counts come from a fair die&lt;/em&gt; is another question, which the test does not answer.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100" format="html"><text>&lt;p&gt;These throws give no good evidence of bias, though the die may have some.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Fair dice often look like this. So do slightly biased ones, in 60 throws.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Something that happens to 45 fair dice in 100 is no surprise, so it is no reason to accuse this one. But a short test misses most small biases, so it cannot clear the die either.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; (d) These throws give no good evidence of bias, though the die may have some.&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The 45% was worked out from fair dice alone. What does it say about them?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Could a fair die give these counts? Could 60 throws hide a very slight bias?&lt;/p&gt;</text></hint>
</question>
<question type="multichoice">
<name><text>Lesson 06, exercise 5, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;You throw a die 60 times and work out its misfit. Then you simulate many fair dice, 60 throws each, and 2% of them have a misfit at least as large. What can you conclude?&lt;/p&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="0" format="html"><text>&lt;p&gt;These throws give no good evidence of bias, though the die may have some.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Only 2% of fair dice fit this badly. The smaller that share, the stronger the evidence.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The die is certainly biased.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Some of the simulated dice did as badly, 2% of them, and they were all fair.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;There is a 2% chance that the die is fair.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;The 2% is how often &lt;em&gt;a fair die gives such counts&lt;/em&gt;. How often &lt;em&gt;such counts come from a fair die&lt;/em&gt; is another question, which the test does not answer.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100" format="html"><text>&lt;p&gt;These throws give good evidence of bias, though they do not prove it.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Fair dice seldom look like this, but seldom is not never.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;A p-value of 2% is below the usual 5%, so it counts against the die. But 2% of fair dice do as badly, so it is not proof.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; (d) These throws give good evidence of bias, though they do not prove it.&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The 2% was worked out from fair dice alone. What does it say about them?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Could a fair die give these counts? Could 60 throws hide a very slight bias?&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/06 Other dice/A harder question</text></category></question>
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
<answer fraction="100"><text>5.20280373741</text><tolerance>0.00280373746203</tolerance><feedback format="html"><text>&lt;p&gt;Fair dice stay within two standard errors about 95 times in 100, and almost never stray this far. The bias is tiny, but the evidence for it is very strong.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>5.18607403681</text><tolerance>0.00392596324186</tolerance><feedback format="html"><text>&lt;p&gt;Fair dice stay within two standard errors about 95 times in 100, and almost never stray this far. The bias is tiny, but the evidence for it is very strong.&lt;/p&gt;</text></feedback></answer>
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
<question type="category"><category><text>top/Yahtzee Odds/07 Strategies and holds/Exercise 2</text></category></question>
<question type="numerical">
<name><text>Lesson 07, exercise 2, variant 1</text></name>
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
<question type="category"><category><text>top/Yahtzee Odds/07 Strategies and holds/Exercise 3</text></category></question>
<question type="multichoice">
<name><text>Lesson 07, exercise 3, variant 1</text></name>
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
<question type="category"><category><text>top/Yahtzee Odds/07 Strategies and holds/Exercise 4</text></category></question>
<question type="cloze">
<name><text>Lesson 07, exercise 4, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;A &lt;strong&gt;full house&lt;/strong&gt; is three of one face and two of another. Your dice have 10 sides each and show 2 2 2 4 5, with &lt;strong&gt;one&lt;/strong&gt; re-roll left. Find the chance of a full house if you hold 2 2 2 4, if you hold 2 2 2, and if you hold 2 2 4.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;hold 2 2 2 4: {1:NUMERICAL:%100%0.1:0.000000000001#~%0%0.2:0.000000000002#&amp;lt;p&amp;gt;With 2 2 2 4, another 2 makes four alike, which is not a full house.&amp;lt;/p&amp;gt;~%0%0.166666666667:0.000333333334667#&amp;lt;p&amp;gt;You counted for six-sided dice. Look at the sides again.&amp;lt;/p&amp;gt;~%0%10:0.0000000001#&amp;lt;p&amp;gt;That looks like a percentage. Divide it by 100.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;hold 2 2 2: {1:NUMERICAL:%100%0.09:0.0000000000009#~%0%0.1:0.000000000001#&amp;lt;p&amp;gt;With 2 2 2, you counted every double. One of them does not make a full house.&amp;lt;/p&amp;gt;~%0%0.01:0.0000000000001#&amp;lt;p&amp;gt;With 2 2 2, you counted one double, but the pair may be of several faces.&amp;lt;/p&amp;gt;~%0%9:0.00000000009#&amp;lt;p&amp;gt;That looks like a percentage. Divide it by 100.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;hold 2 2 4: {1:NUMERICAL:%100%0.03:0.0000000000003#~%0%0.02:0.0000000000002#&amp;lt;p&amp;gt;With 2 2 4, either face can become the three, and two different faces can fall in either order.&amp;lt;/p&amp;gt;~%0%0.01:0.0000000000001#&amp;lt;p&amp;gt;With 2 2 4, there is more than one way to finish: either face can become the three.&amp;lt;/p&amp;gt;~%0%3:0.00000000003#&amp;lt;p&amp;gt;That looks like a percentage. Divide it by 100.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;With 2 2 2 4, one face of the 10 wins. With 2 2 2, any double but two 2s wins: 9 of the 100 outcomes. With 2 2 4, the winners are (2, 4), (4, 2) and (4, 4).&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 2 2 2 4: 1/10 (10%); 2 2 2: 9/100 (9%); 2 2 4: 3/100 (3%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;For each hold, count the outcomes of the dice that you roll, and list those that win.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;2 2 2: 1/10 (10%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;With 2 2 2, you counted every double. One of them does not make a full house.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;2 2 2: 1/100 (1%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;With 2 2 2, you counted one double, but the pair may be of several faces.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;2 2 4: 1/50 (2%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;With 2 2 4, either face can become the three, and two different faces can fall in either order.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;2 2 2 4: 1/5 (20%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;With 2 2 2 4, another 2 makes four alike, which is not a full house.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;2 2 2 4: 1/6 (16.667%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;You counted for six-sided dice. Look at the sides again.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;2 2 4: 1/100 (1%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;With 2 2 4, there is more than one way to finish: either face can become the three.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;With two dice, a 2 and then a 4 is a different outcome from a 4 and then a 2.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;2 2 2: 1/10 (10%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;With 2 2 2, you counted every double. One of them does not make a full house.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;2 2 2: 1/100 (1%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;With 2 2 2, you counted one double, but the pair may be of several faces.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;2 2 4: 1/50 (2%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;With 2 2 4, either face can become the three, and two different faces can fall in either order.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;2 2 2 4: 1/5 (20%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;With 2 2 2 4, another 2 makes four alike, which is not a full house.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;2 2 2 4: 1/6 (16.667%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;You counted for six-sided dice. Look at the sides again.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;2 2 4: 1/100 (1%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;With 2 2 4, there is more than one way to finish: either face can become the three.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
</question>
<question type="cloze">
<name><text>Lesson 07, exercise 4, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;A &lt;strong&gt;full house&lt;/strong&gt; is three of one face and two of another. Your dice have 5 sides each and show 2 2 2 4 5, with &lt;strong&gt;one&lt;/strong&gt; re-roll left. Find the chance of a full house if you hold 2 2 2 4, if you hold 2 2 2, and if you hold 2 2 4.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;hold 2 2 2 4: {1:NUMERICAL:%100%0.2:0.000000000002#~%0%0.4:0.000000000004#&amp;lt;p&amp;gt;With 2 2 2 4, another 2 makes four alike, which is not a full house.&amp;lt;/p&amp;gt;~%0%0.166666666667:0.000333333334667#&amp;lt;p&amp;gt;You counted for six-sided dice. Look at the sides again.&amp;lt;/p&amp;gt;~%0%20:0.0000000002#&amp;lt;p&amp;gt;That looks like a percentage. Divide it by 100.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;hold 2 2 2: {1:NUMERICAL:%100%0.16:0.0000000000016#~%0%0.2:0.000000000002#&amp;lt;p&amp;gt;With 2 2 2, you counted every double. One of them does not make a full house.&amp;lt;/p&amp;gt;~%0%0.04:0.0000000000004#&amp;lt;p&amp;gt;With 2 2 2, you counted one double, but the pair may be of several faces.&amp;lt;/p&amp;gt;~%0%16:0.00000000016#&amp;lt;p&amp;gt;That looks like a percentage. Divide it by 100.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;hold 2 2 4: {1:NUMERICAL:%100%0.12:0.0000000000012#~%0%0.08:0.0000000000008#&amp;lt;p&amp;gt;With 2 2 4, either face can become the three, and two different faces can fall in either order.&amp;lt;/p&amp;gt;~%0%0.04:0.0000000000004#&amp;lt;p&amp;gt;With 2 2 4, there is more than one way to finish: either face can become the three.&amp;lt;/p&amp;gt;~%0%12:0.00000000012#&amp;lt;p&amp;gt;That looks like a percentage. Divide it by 100.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;With 2 2 2 4, one face of the 5 wins. With 2 2 2, any double but two 2s wins: 4 of the 25 outcomes. With 2 2 4, the winners are (2, 4), (4, 2) and (4, 4).&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 2 2 2 4: 1/5 (20%); 2 2 2: 4/25 (16%); 2 2 4: 3/25 (12%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;For each hold, count the outcomes of the dice that you roll, and list those that win.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;2 2 2: 1/5 (20%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;With 2 2 2, you counted every double. One of them does not make a full house.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;2 2 2: 1/25 (4%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;With 2 2 2, you counted one double, but the pair may be of several faces.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;2 2 4: 2/25 (8%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;With 2 2 4, either face can become the three, and two different faces can fall in either order.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;2 2 2 4: 2/5 (40%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;With 2 2 2 4, another 2 makes four alike, which is not a full house.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;2 2 2 4: 1/6 (16.667%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;You counted for six-sided dice. Look at the sides again.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;2 2 4: 1/25 (4%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;With 2 2 4, there is more than one way to finish: either face can become the three.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;With two dice, a 2 and then a 4 is a different outcome from a 4 and then a 2.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;2 2 2: 1/5 (20%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;With 2 2 2, you counted every double. One of them does not make a full house.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;2 2 2: 1/25 (4%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;With 2 2 2, you counted one double, but the pair may be of several faces.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;2 2 4: 2/25 (8%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;With 2 2 4, either face can become the three, and two different faces can fall in either order.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;2 2 2 4: 2/5 (40%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;With 2 2 2 4, another 2 makes four alike, which is not a full house.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;2 2 2 4: 1/6 (16.667%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;You counted for six-sided dice. Look at the sides again.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;2 2 4: 1/25 (4%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;With 2 2 4, there is more than one way to finish: either face can become the three.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/07 Strategies and holds/Exercise 5</text></category></question>
<question type="numerical">
<name><text>Lesson 07, exercise 5, variant 1</text></name>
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
<question type="category"><category><text>top/Yahtzee Odds/07 Strategies and holds/Exercise 6</text></category></question>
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
<hint format="html"><text>&lt;p&gt;Write down the six weights. A face&#39;s chance is its weight over their total.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;4 4 4: 1/36 (2.7778%); 6 6: 125/27 (4.6296)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;You divided the weights by 6. The six faces&#39; chances must add up to 1.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4 4 4: 1/36 (2.7778%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;When the six gets likelier, a 4 must get rarer than on a fair die.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;6 6: 1/216 (0.46296%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That chance for 6 6 is for fair dice. Use the six&#39;s weight.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4 4 4: 1/3375 (0.02963%); 6 6: 4/9 (44.444%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Your powers count the dice that you hold. Count the dice that you roll.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4 4 4: 1/49 (2.0408%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The weights added up to 7 in the lesson&#39;s example. Add up these.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4 4 4: 1/256 (0.39063%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Your total of the weights is too large. Only five faces have a weight of 1.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4 4 4: 1/15 (6.6667%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the chance for one die. Every die that you roll must hit.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;Every die that you roll must show the face that you hold.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;4 4 4: 1/36 (2.7778%); 6 6: 125/27 (4.6296)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;You divided the weights by 6. The six faces&#39; chances must add up to 1.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4 4 4: 1/36 (2.7778%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;When the six gets likelier, a 4 must get rarer than on a fair die.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;6 6: 1/216 (0.46296%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That chance for 6 6 is for fair dice. Use the six&#39;s weight.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4 4 4: 1/3375 (0.02963%); 6 6: 4/9 (44.444%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Your powers count the dice that you hold. Count the dice that you roll.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4 4 4: 1/49 (2.0408%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The weights added up to 7 in the lesson&#39;s example. Add up these.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4 4 4: 1/256 (0.39063%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Your total of the weights is too large. Only five faces have a weight of 1.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4 4 4: 1/15 (6.6667%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the chance for one die. Every die that you roll must hit.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
</question>
<question type="cloze">
<name><text>Lesson 07, exercise 6, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;On your loaded dice a six is 5 times as likely as each other face. They show 4 4 4 6 6, with &lt;strong&gt;one&lt;/strong&gt; re-roll left. Find the chance of a Yahtzee if you hold 4 4 4, and if you hold 6 6.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;hold 4 4 4: {1:NUMERICAL:%100%0.01:0.0000000000001#~%0%0.0277777777778:0.0000222222224778#&amp;lt;p&amp;gt;You divided the weights by 6. The six faces&#39; chances must add up to 1. Or: When the six gets likelier, a 4 must get rarer than on a fair die.&amp;lt;/p&amp;gt;~%0%0.001:0.00000000000001#&amp;lt;p&amp;gt;Your powers count the dice that you hold. Count the dice that you roll.&amp;lt;/p&amp;gt;~%0%0.0204081632653:0.00000816326550408#&amp;lt;p&amp;gt;The weights added up to 7 in the lesson&#39;s example. Add up these.&amp;lt;/p&amp;gt;~%0%0.00826446280992:0.00000446281000264#&amp;lt;p&amp;gt;Your total of the weights is too large. Only five faces have a weight of 1.&amp;lt;/p&amp;gt;~%0%0.1:0.000000000001#&amp;lt;p&amp;gt;That is the chance for one die. Every die that you roll must hit.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;hold 6 6: {1:NUMERICAL:%100%0.125:0.00000000000125#~%0%0.578703703704:0.000296296301787#&amp;lt;p&amp;gt;You divided the weights by 6. The six faces&#39; chances must add up to 1.&amp;lt;/p&amp;gt;~%0%0.00462962962963:0.000000370370416296#&amp;lt;p&amp;gt;That chance for 6 6 is for fair dice. Use the six&#39;s weight.&amp;lt;/p&amp;gt;~%0%0.25:0.0000000000025#&amp;lt;p&amp;gt;Your powers count the dice that you hold. Count the dice that you roll.&amp;lt;/p&amp;gt;~%0%12.5:0.000000000125#&amp;lt;p&amp;gt;That looks like a percentage. Divide it by 100.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;The weights add up to 10, so a 4 has chance 1/10 and a 6 has chance 5/10. You need two 4s, or three 6s.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 4 4 4: 1/100 (1%); 6 6: 1/8 (12.5%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Write down the six weights. A face&#39;s chance is its weight over their total.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;4 4 4: 1/36 (2.7778%); 6 6: 125/216 (57.87%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;You divided the weights by 6. The six faces&#39; chances must add up to 1.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4 4 4: 1/36 (2.7778%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;When the six gets likelier, a 4 must get rarer than on a fair die.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;6 6: 1/216 (0.46296%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That chance for 6 6 is for fair dice. Use the six&#39;s weight.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4 4 4: 1/1000 (0.1%); 6 6: 1/4 (25%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Your powers count the dice that you hold. Count the dice that you roll.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4 4 4: 1/49 (2.0408%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The weights added up to 7 in the lesson&#39;s example. Add up these.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4 4 4: 1/121 (0.82645%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Your total of the weights is too large. Only five faces have a weight of 1.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4 4 4: 1/10 (10%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the chance for one die. Every die that you roll must hit.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;Every die that you roll must show the face that you hold.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;4 4 4: 1/36 (2.7778%); 6 6: 125/216 (57.87%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;You divided the weights by 6. The six faces&#39; chances must add up to 1.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4 4 4: 1/36 (2.7778%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;When the six gets likelier, a 4 must get rarer than on a fair die.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;6 6: 1/216 (0.46296%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That chance for 6 6 is for fair dice. Use the six&#39;s weight.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4 4 4: 1/1000 (0.1%); 6 6: 1/4 (25%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Your powers count the dice that you hold. Count the dice that you roll.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4 4 4: 1/49 (2.0408%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The weights added up to 7 in the lesson&#39;s example. Add up these.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4 4 4: 1/121 (0.82645%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Your total of the weights is too large. Only five faces have a weight of 1.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4 4 4: 1/10 (10%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the chance for one die. Every die that you roll must hit.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/08 The whole game/Exercise 1</text></category></question>
<question type="cloze">
<name><text>Lesson 08, exercise 1, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;Your turn ends with 2 2 2 5 5. How many points would that score in each of these boxes: twos, three of a kind, four of a kind, full house?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;twos: {1:NUMERICAL:%100%6:0.00000000006#~%0%3:0.00000000003#&amp;lt;p&amp;gt;You counted the twos. An upper box adds up their faces.&amp;lt;/p&amp;gt;~%0%16:0.00000000016#&amp;lt;p&amp;gt;An upper box ignores the dice that show other faces.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;three of a kind: {1:NUMERICAL:%100%16:0.00000000016#~%0%6:0.00000000006#&amp;lt;p&amp;gt;Once you have three alike, the other two dice count as well.&amp;lt;/p&amp;gt;~%0%0:0.000000000001#&amp;lt;p&amp;gt;A full house has three alike in it, so it fits three of a kind too.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;four of a kind: {1:NUMERICAL:%100%0:0.000000000001#~%0%16:0.00000000016#&amp;lt;p&amp;gt;Four of a kind pays only when at least four dice match.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;full house: {1:NUMERICAL:%100%25:0.00000000025#~%0%16:0.00000000016#&amp;lt;p&amp;gt;A full house pays a fixed amount, whatever its faces.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;The twos box adds only the twos: 3 × 2. Three of a kind adds all five dice. There are not four alike, so that box gives 0. A full house is always 25.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; twos: 6; three of a kind: 16; four of a kind: 0; full house: 25&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;For each box, ask first whether the hand has what the box needs.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;twos: 3&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;You counted the twos. An upper box adds up their faces.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;twos: 16&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;An upper box ignores the dice that show other faces.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;three of a kind: 6&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Once you have three alike, the other two dice count as well.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;three of a kind: 0&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;A full house has three alike in it, so it fits three of a kind too.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;four of a kind: 16&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Four of a kind pays only when at least four dice match.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;full house: 16&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;A full house pays a fixed amount, whatever its faces.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;Some boxes add up one face, some add up all five dice, and some pay a fixed amount.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;twos: 3&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;You counted the twos. An upper box adds up their faces.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;twos: 16&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;An upper box ignores the dice that show other faces.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;three of a kind: 6&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Once you have three alike, the other two dice count as well.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;three of a kind: 0&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;A full house has three alike in it, so it fits three of a kind too.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;four of a kind: 16&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Four of a kind pays only when at least four dice match.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;full house: 16&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;A full house pays a fixed amount, whatever its faces.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
</question>
<question type="cloze">
<name><text>Lesson 08, exercise 1, variant 2</text></name>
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
<hint format="html"><text>&lt;p&gt;For each box, ask first whether the hand has what the box needs.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;fours: 3&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;You counted the fours. An upper box adds up their faces.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;fours: 22&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;An upper box ignores the dice that show other faces.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;three of a kind: 12&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Once you have three alike, the other two dice count as well.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;three of a kind: 0&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;A full house has three alike in it, so it fits three of a kind too.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;four of a kind: 22&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Four of a kind pays only when at least four dice match.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;full house: 22&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;A full house pays a fixed amount, whatever its faces.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;Some boxes add up one face, some add up all five dice, and some pay a fixed amount.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;fours: 3&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;You counted the fours. An upper box adds up their faces.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;fours: 22&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;An upper box ignores the dice that show other faces.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;three of a kind: 12&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Once you have three alike, the other two dice count as well.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;three of a kind: 0&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;A full house has three alike in it, so it fits three of a kind too.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;four of a kind: 22&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Four of a kind pays only when at least four dice match.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;full house: 22&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;A full house pays a fixed amount, whatever its faces.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
</question>
<question type="cloze">
<name><text>Lesson 08, exercise 1, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;Your turn ends with 1 1 2 2 2. How many points would that score in each of these boxes: twos, three of a kind, four of a kind, full house?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;twos: {1:NUMERICAL:%100%6:0.00000000006#~%0%3:0.00000000003#&amp;lt;p&amp;gt;You counted the twos. An upper box adds up their faces.&amp;lt;/p&amp;gt;~%0%8:0.00000000008#&amp;lt;p&amp;gt;An upper box ignores the dice that show other faces.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;three of a kind: {1:NUMERICAL:%100%8:0.00000000008#~%0%6:0.00000000006#&amp;lt;p&amp;gt;Once you have three alike, the other two dice count as well.&amp;lt;/p&amp;gt;~%0%0:0.000000000001#&amp;lt;p&amp;gt;A full house has three alike in it, so it fits three of a kind too.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;four of a kind: {1:NUMERICAL:%100%0:0.000000000001#~%0%8:0.00000000008#&amp;lt;p&amp;gt;Four of a kind pays only when at least four dice match.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;full house: {1:NUMERICAL:%100%25:0.00000000025#~%0%8:0.00000000008#&amp;lt;p&amp;gt;A full house pays a fixed amount, whatever its faces.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;The twos box adds only the twos: 3 × 2. Three of a kind adds all five dice. There are not four alike, so that box gives 0. A full house is always 25.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; twos: 6; three of a kind: 8; four of a kind: 0; full house: 25&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;For each box, ask first whether the hand has what the box needs.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;twos: 3&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;You counted the twos. An upper box adds up their faces.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;twos: 8&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;An upper box ignores the dice that show other faces.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;three of a kind: 6&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Once you have three alike, the other two dice count as well.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;three of a kind: 0&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;A full house has three alike in it, so it fits three of a kind too.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;four of a kind: 8&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Four of a kind pays only when at least four dice match.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;full house: 8&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;A full house pays a fixed amount, whatever its faces.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;Some boxes add up one face, some add up all five dice, and some pay a fixed amount.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;twos: 3&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;You counted the twos. An upper box adds up their faces.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;twos: 8&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;An upper box ignores the dice that show other faces.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;three of a kind: 6&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Once you have three alike, the other two dice count as well.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;three of a kind: 0&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;A full house has three alike in it, so it fits three of a kind too.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;four of a kind: 8&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Four of a kind pays only when at least four dice match.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;full house: 8&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;A full house pays a fixed amount, whatever its faces.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/08 The whole game/Exercise 2</text></category></question>
<question type="cloze">
<name><text>Lesson 08, exercise 2, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;Only fives and three of a kind are open, and no bonus is in reach. Left for the last turn, fives averages 10.53 points and three of a kind averages 15.19. You have 3 3 3 5 5 and no rolls left. What is each choice worth, counting both turns?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;fives: {1:NUMERICAL:%100%25.19:0.0100000002519#~%0%10:0.0000000001#&amp;lt;p&amp;gt;Those are the points now. There is a turn to come.&amp;lt;/p&amp;gt;~%0%15.19:0.0100000001519#&amp;lt;p&amp;gt;That is what is left for later. This hand scores something too.&amp;lt;/p&amp;gt;~%0%20.53:0.0300000002053#&amp;lt;p&amp;gt;You added the value of the box that you just filled. It cannot be used twice.&amp;lt;/p&amp;gt;~%0%17.19:0.0100000001719#&amp;lt;p&amp;gt;You counted the fives. An upper box adds up their faces.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;three of a kind: {1:NUMERICAL:%100%29.53:0.0300000002953#~%0%19:0.00000000019#&amp;lt;p&amp;gt;Those are the points now. There is a turn to come.&amp;lt;/p&amp;gt;~%0%10.53:0.0300000001053#&amp;lt;p&amp;gt;That is what is left for later. This hand scores something too.&amp;lt;/p&amp;gt;~%0%34.19:0.0100000003419#&amp;lt;p&amp;gt;You added the value of the box that you just filled. It cannot be used twice.&amp;lt;/p&amp;gt;~%0%19.53:0.0300000001953#&amp;lt;p&amp;gt;Three of a kind scores all five dice, not just the three that match.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;Filling fives leaves three of a kind: 10 + 15.19. Filling three of a kind leaves fives: 19 + 10.53. The larger total is the better choice.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; fives: 25.19; three of a kind: 29.53&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Start with what the hand scores in each box.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;fives: 10; three of a kind: 19&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Those are the points now. There is a turn to come.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;fives: 15.19; three of a kind: 10.53&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is what is left for later. This hand scores something too.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;fives: 20.53; three of a kind: 34.19&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;You added the value of the box that you just filled. It cannot be used twice.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;three of a kind: 19.53&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Three of a kind scores all five dice, not just the three that match.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;fives: 17.19&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;You counted the fives. An upper box adds up their faces.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;If you fill fives now, which box is left for the last turn?&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;fives: 10; three of a kind: 19&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Those are the points now. There is a turn to come.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;fives: 15.19; three of a kind: 10.53&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is what is left for later. This hand scores something too.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;fives: 20.53; three of a kind: 34.19&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;You added the value of the box that you just filled. It cannot be used twice.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;three of a kind: 19.53&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Three of a kind scores all five dice, not just the three that match.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;fives: 17.19&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;You counted the fives. An upper box adds up their faces.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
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
<hint format="html"><text>&lt;p&gt;Start with what the hand scores in each box.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;fives: 10; three of a kind: 16&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Those are the points now. There is a turn to come.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;fives: 15.19; three of a kind: 10.53&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is what is left for later. This hand scores something too.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;fives: 20.53; three of a kind: 31.19&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;You added the value of the box that you just filled. It cannot be used twice.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;three of a kind: 16.53&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Three of a kind scores all five dice, not just the three that match.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;fives: 17.19&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;You counted the fives. An upper box adds up their faces.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;If you fill fives now, which box is left for the last turn?&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;fives: 10; three of a kind: 16&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Those are the points now. There is a turn to come.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;fives: 15.19; three of a kind: 10.53&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is what is left for later. This hand scores something too.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;fives: 20.53; three of a kind: 31.19&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;You added the value of the box that you just filled. It cannot be used twice.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;three of a kind: 16.53&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Three of a kind scores all five dice, not just the three that match.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;fives: 17.19&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;You counted the fives. An upper box adds up their faces.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
</question>
<question type="cloze">
<name><text>Lesson 08, exercise 2, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;Only fours and three of a kind are open, and no bonus is in reach. Left for the last turn, fours averages 8.43 points and three of a kind averages 15.19. You have 1 1 1 4 4 and no rolls left. What is each choice worth, counting both turns?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;fours: {1:NUMERICAL:%100%23.19:0.0100000002319#~%0%8:0.00000000008#&amp;lt;p&amp;gt;Those are the points now. There is a turn to come.&amp;lt;/p&amp;gt;~%0%15.19:0.0100000001519#&amp;lt;p&amp;gt;That is what is left for later. This hand scores something too.&amp;lt;/p&amp;gt;~%0%16.43:0.0300000001643#&amp;lt;p&amp;gt;You added the value of the box that you just filled. It cannot be used twice.&amp;lt;/p&amp;gt;~%0%17.19:0.0100000001719#&amp;lt;p&amp;gt;You counted the fours. An upper box adds up their faces.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;three of a kind: {1:NUMERICAL:%100%19.43:0.0300000001943#~%0%11:0.00000000011#&amp;lt;p&amp;gt;Those are the points now. There is a turn to come.&amp;lt;/p&amp;gt;~%0%8.43:0.0000000000843#&amp;lt;p&amp;gt;That is what is left for later. This hand scores something too.&amp;lt;/p&amp;gt;~%0%26.19:0.0100000002619#&amp;lt;p&amp;gt;You added the value of the box that you just filled. It cannot be used twice.&amp;lt;/p&amp;gt;~%0%11.43:0.0300000001143#&amp;lt;p&amp;gt;Three of a kind scores all five dice, not just the three that match.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;Filling fours leaves three of a kind: 8 + 15.19. Filling three of a kind leaves fours: 11 + 8.43. The larger total is the better choice.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; fours: 23.19; three of a kind: 19.43&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Start with what the hand scores in each box.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;fours: 8; three of a kind: 11&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Those are the points now. There is a turn to come.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;fours: 15.19; three of a kind: 8.43&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is what is left for later. This hand scores something too.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;fours: 16.43; three of a kind: 26.19&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;You added the value of the box that you just filled. It cannot be used twice.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;three of a kind: 11.43&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Three of a kind scores all five dice, not just the three that match.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;fours: 17.19&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;You counted the fours. An upper box adds up their faces.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;If you fill fours now, which box is left for the last turn?&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;fours: 8; three of a kind: 11&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Those are the points now. There is a turn to come.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;fours: 15.19; three of a kind: 8.43&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is what is left for later. This hand scores something too.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;fours: 16.43; three of a kind: 26.19&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;You added the value of the box that you just filled. It cannot be used twice.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;three of a kind: 11.43&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Three of a kind scores all five dice, not just the three that match.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;fours: 17.19&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;You counted the fours. An upper box adds up their faces.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/08 The whole game/Exercise 3</text></category></question>
<question type="numerical">
<name><text>Lesson 08, exercise 3, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;Solve a tiny game from start to finish. It has one die with 8 sides, two turns and no re-rolls. After each roll you fill one of two boxes: &lt;em&gt;small&lt;/em&gt; scores the face, and &lt;em&gt;big&lt;/em&gt; scores 4 times the face. What is the expected total with perfect play?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>25.5</text><tolerance>0.000000000255</tolerance><feedback format="html"><text>&lt;p&gt;You valued the last turn, chose the better box for each first roll, and averaged. The solver does nothing more.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>22.5</text><tolerance>0.000000000225</tolerance><feedback format="html"><text>&lt;p&gt;That is the total if you always fill the same box first, as a greedy player would. You may look at the first roll before you choose.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>26.4375</text><tolerance>0.0375000002644</tolerance><feedback format="html"><text>&lt;p&gt;You put the higher of the two rolls in the big box. But you must choose before you see the second roll.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>14.25</text><tolerance>0.0500000001425</tolerance><feedback format="html"><text>&lt;p&gt;Those are the right choices, but only the first turn&#39;s points. Add the last turn.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>36</text><tolerance>0.00000000036</tolerance><feedback format="html"><text>&lt;p&gt;Each box is filled just once, so one roll must go in the small box.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>204</text><tolerance>0.00000000204</tolerance><feedback format="html"><text>&lt;p&gt;You added the worths of all the first rolls. Only one of them will happen.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Left until last, small averages 4.5 and big 18. So a first roll of f is worth the larger of 4f + 4.5 and f + 18. Face by face, that is 19, 20, 21, 22, 24.5, 28.5, 32.5, 36.5. Take their mean.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 25.5&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Start at the end. What does each box average if it is left for the last turn?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;For each first roll, work out both choices: points now, plus the box that is left.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Keep the better choice for each of the 8 faces, and take the mean.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 08, exercise 3, variant 2</text></name>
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
<name><text>Lesson 08, exercise 3, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;Solve a tiny game from start to finish. It has one die with 4 sides, two turns and no re-rolls. After each roll you fill one of two boxes: &lt;em&gt;small&lt;/em&gt; scores the face, and &lt;em&gt;big&lt;/em&gt; scores 5 times the face. What is the expected total with perfect play?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>17</text><tolerance>0.00000000017</tolerance><feedback format="html"><text>&lt;p&gt;You valued the last turn, chose the better box for each first roll, and averaged. The solver does nothing more.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>15</text><tolerance>0.00000000015</tolerance><feedback format="html"><text>&lt;p&gt;That is the total if you always fill the same box first, as a greedy player would. You may look at the first roll before you choose.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>17.5</text><tolerance>0.000000000175</tolerance><feedback format="html"><text>&lt;p&gt;You put the higher of the two rolls in the big box. But you must choose before you see the second roll.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>9.5</text><tolerance>0.000000000095</tolerance><feedback format="html"><text>&lt;p&gt;Those are the right choices, but only the first turn&#39;s points. Add the last turn.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>25</text><tolerance>0.00000000025</tolerance><feedback format="html"><text>&lt;p&gt;Each box is filled just once, so one roll must go in the small box.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>68</text><tolerance>0.00000000068</tolerance><feedback format="html"><text>&lt;p&gt;You added the worths of all the first rolls. Only one of them will happen.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Left until last, small averages 2.5 and big 12.5. So a first roll of f is worth the larger of 5f + 2.5 and f + 12.5. Face by face, that is 13.5, 14.5, 17.5, 22.5. Take their mean.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 17&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Start at the end. What does each box average if it is left for the last turn?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;For each first roll, work out both choices: points now, plus the box that is left.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Keep the better choice for each of the 4 faces, and take the mean.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/08 The whole game/Exercise 5</text></category></question>
<question type="numerical">
<name><text>Lesson 08, exercise 5, variant 1</text></name>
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
<name><text>Lesson 08, exercise 5, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;Your scores have a standard deviation of 60 points. You want to know your true mean to within 10 points, about 95 times in 100, so two standard errors must be no more than that. What is the fewest games that will do? (The standard error of a mean is the standard deviation divided by the square root of the number of games.)&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>144</text><tolerance>0.00000000144</tolerance><feedback format="html"><text>&lt;p&gt;Scores tell you very slowly how well you play. A coach&#39;s costs tell you much sooner.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>12</text><tolerance>0.00000000012</tolerance><feedback format="html"><text>&lt;p&gt;That is the square root of the number of games. There is one more step.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>36</text><tolerance>0.00000000036</tolerance><feedback format="html"><text>&lt;p&gt;That makes &lt;em&gt;one&lt;/em&gt; standard error small enough. The question asks for two.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>72</text><tolerance>0.00000000072</tolerance><feedback format="html"><text>&lt;p&gt;Twice the games does not halve the standard error. The 2 must be squared too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;\(2 \times 60 / \sqrt{n} = 10\), so \(\sqrt{n}\) is 12. Square that.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 144&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;How large may one standard error be?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Write the standard error with n games, set it equal to that size, and solve for n.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 08, exercise 5, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;Your scores have a standard deviation of 60 points. You want to know your true mean to within 2 points, about 95 times in 100, so two standard errors must be no more than that. What is the fewest games that will do? (The standard error of a mean is the standard deviation divided by the square root of the number of games.)&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>3600</text><tolerance>0.000000036</tolerance><feedback format="html"><text>&lt;p&gt;Scores tell you very slowly how well you play. A coach&#39;s costs tell you much sooner.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>60</text><tolerance>0.0000000006</tolerance><feedback format="html"><text>&lt;p&gt;That is the square root of the number of games. There is one more step.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>900</text><tolerance>0.000000009</tolerance><feedback format="html"><text>&lt;p&gt;That makes &lt;em&gt;one&lt;/em&gt; standard error small enough. The question asks for two.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1800</text><tolerance>0.000000018</tolerance><feedback format="html"><text>&lt;p&gt;Twice the games does not halve the standard error. The 2 must be squared too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;\(2 \times 60 / \sqrt{n} = 2\), so \(\sqrt{n}\) is 60. Square that.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 3,600&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;How large may one standard error be?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Write the standard error with n games, set it equal to that size, and solve for n.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/08 The whole game/Exercise 6</text></category></question>
<question type="numerical">
<name><text>Lesson 08, exercise 6, variant 1</text></name>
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
<question type="numerical">
<name><text>Lesson 08, exercise 6, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;Perfect play averages 254.6 points. A friend scores 226, and the coach says that their choices cost 24 points in all. How many points did luck give them? Give a negative number if the dice were unkind.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>-4.6</text><tolerance>0.000000000046</tolerance><feedback format="html"><text>&lt;p&gt;A score alone cannot tell you whether someone was lucky, or whether they played well.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>-28.6</text><tolerance>0.000000000286</tolerance><feedback format="html"><text>&lt;p&gt;You blamed the dice for the whole gap, but the choices made part of it.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>-52.6</text><tolerance>0.000000000526</tolerance><feedback format="html"><text>&lt;p&gt;The costs have already pulled the score down, and you took them off again.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>4.6</text><tolerance>0.000000000046</tolerance><feedback format="html"><text>&lt;p&gt;The size is right. Did your friend score more or less than their play deserved?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>28.6</text><tolerance>0.000000000286</tolerance><feedback format="html"><text>&lt;p&gt;That is how far the score fell short of the average. It mixes luck with choices.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>230.6</text><tolerance>0.400000002306</tolerance><feedback format="html"><text>&lt;p&gt;That is the score with no luck either way. Now compare the real score with it.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;With no luck either way, the score would be 254.6 − 24 = 230.6. Luck is the real score, 226, minus that.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; -4.6&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;With those choices and no luck either way, what would your friend have scored?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Luck is whatever the real score adds to that.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 08, exercise 6, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;Perfect play averages 254.6 points. A friend scores 226, and the coach says that their choices cost 37 points in all. How many points did luck give them? Give a negative number if the dice were unkind.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>8.4</text><tolerance>0.000000000084</tolerance><feedback format="html"><text>&lt;p&gt;A score alone cannot tell you whether someone was lucky, or whether they played well.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>-28.6</text><tolerance>0.000000000286</tolerance><feedback format="html"><text>&lt;p&gt;You blamed the dice for the whole gap, but the choices made part of it.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>-65.6</text><tolerance>0.000000000656</tolerance><feedback format="html"><text>&lt;p&gt;The costs have already pulled the score down, and you took them off again.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>-8.4</text><tolerance>0.000000000084</tolerance><feedback format="html"><text>&lt;p&gt;The size is right. Did your friend score more or less than their play deserved?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>28.6</text><tolerance>0.000000000286</tolerance><feedback format="html"><text>&lt;p&gt;That is how far the score fell short of the average. It mixes luck with choices.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>217.6</text><tolerance>0.400000002176</tolerance><feedback format="html"><text>&lt;p&gt;That is the score with no luck either way. Now compare the real score with it.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;With no luck either way, the score would be 254.6 − 37 = 217.6. Luck is the real score, 226, minus that.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 8.4&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;With those choices and no luck either way, what would your friend have scored?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Luck is whatever the real score adds to that.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/08 The whole game/A harder question</text></category></question>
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
<hint format="html"><text>&lt;p&gt;For each hold, what must the dice that you roll add up to?&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;4 5 6: 1/9 (11.111%); 5 6: 7/72 (9.7222%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;More than 24 wins too.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4 5 6: 1/6 (16.667%); 5 6: 35/216 (16.204%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Exactly 24 is enough to win.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4 5 6: 4/11 (36.364%); 5 6: 3/8 (37.5%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;You counted totals, but some totals come up more often. Count outcomes.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;List the ways from the top down: all sixes, then one short of that, and so on. 6 6 5 can fall in three orders.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;4 5 6: 1/9 (11.111%); 5 6: 7/72 (9.7222%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;More than 24 wins too.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4 5 6: 1/6 (16.667%); 5 6: 35/216 (16.204%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Exactly 24 is enough to win.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4 5 6: 4/11 (36.364%); 5 6: 3/8 (37.5%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;You counted totals, but some totals come up more often. Count outcomes.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
</question>
<question type="cloze">
<name><text>Lesson 08, a harder question, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;On your last turn only chance is open, and you need at least 27 points to beat a friend. You have 1 2 4 6 6 and &lt;strong&gt;one&lt;/strong&gt; re-roll left. Holding 4 6 6 gives the highest mean. Find your chance of winning if you hold 4 6 6, and if you hold only 6 6.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;hold 4 6 6: {1:NUMERICAL:%100%0.0833333333333:0.0000333333341333#~%0%0.0555555555556:0.0000444444449556#&amp;lt;p&amp;gt;More than 27 wins too.&amp;lt;/p&amp;gt;~%0%0.0277777777778:0.0000222222224778#&amp;lt;p&amp;gt;Exactly 27 is enough to win.&amp;lt;/p&amp;gt;~%0%0.181818181818:0.000181818183818#&amp;lt;p&amp;gt;You counted totals, but some totals come up more often. Count outcomes.&amp;lt;/p&amp;gt;~%0%8.33333333333:0.00333333341333#&amp;lt;p&amp;gt;That looks like a percentage. Divide it by 100.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;hold 6 6: {1:NUMERICAL:%100%0.0925925925926:0.00000740740832593#~%0%0.0462962962963:0.00000370370416296#&amp;lt;p&amp;gt;More than 27 wins too. Or: Exactly 27 is enough to win.&amp;lt;/p&amp;gt;~%0%0.25:0.0000000000025#&amp;lt;p&amp;gt;You counted totals, but some totals come up more often. Count outcomes.&amp;lt;/p&amp;gt;~%0%9.25925925926:0.000740740832593#&amp;lt;p&amp;gt;That looks like a percentage. Divide it by 100.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;With 4 6 6, two dice must make 11 or more: 3 of the 36 outcomes. With 6 6, three dice must make 15 or more: 20 of the 216.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 4 6 6: 1/12 (8.3333%); 6 6: 5/54 (9.2593%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;For each hold, what must the dice that you roll add up to?&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;4 6 6: 1/18 (5.5556%); 6 6: 5/108 (4.6296%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;More than 27 wins too.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4 6 6: 1/36 (2.7778%); 6 6: 5/108 (4.6296%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Exactly 27 is enough to win.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4 6 6: 2/11 (18.182%); 6 6: 1/4 (25%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;You counted totals, but some totals come up more often. Count outcomes.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;List the ways from the top down: all sixes, then one short of that, and so on. 6 6 5 can fall in three orders.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;4 6 6: 1/18 (5.5556%); 6 6: 5/108 (4.6296%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;More than 27 wins too.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4 6 6: 1/36 (2.7778%); 6 6: 5/108 (4.6296%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Exactly 27 is enough to win.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4 6 6: 2/11 (18.182%); 6 6: 1/4 (25%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;You counted totals, but some totals come up more often. Count outcomes.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
</question>
<question type="cloze">
<name><text>Lesson 08, a harder question, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;On your last turn only chance is open, and you need at least 24 points to beat a friend. You have 1 2 4 6 6 and &lt;strong&gt;one&lt;/strong&gt; re-roll left. Holding 4 6 6 gives the highest mean. Find your chance of winning if you hold 4 6 6, and if you hold only 6 6.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;hold 4 6 6: {1:NUMERICAL:%100%0.416666666667:0.000333333337167#~%0%0.138888888889:0.000111111112389#&amp;lt;p&amp;gt;More than 24 wins too.&amp;lt;/p&amp;gt;~%0%0.277777777778:0.000222222224778#&amp;lt;p&amp;gt;Exactly 24 is enough to win.&amp;lt;/p&amp;gt;~%0%0.454545454545:0.000454545459545#&amp;lt;p&amp;gt;You counted totals, but some totals come up more often. Count outcomes.&amp;lt;/p&amp;gt;~%0%41.6666666667:0.0333333337167#&amp;lt;p&amp;gt;That looks like a percentage. Divide it by 100.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;hold 6 6: {1:NUMERICAL:%100%0.375:0.00000000000375#~%0%0.115740740741:0.000259259260157#&amp;lt;p&amp;gt;More than 24 wins too.&amp;lt;/p&amp;gt;~%0%0.259259259259:0.000259259261593#&amp;lt;p&amp;gt;Exactly 24 is enough to win.&amp;lt;/p&amp;gt;~%0%0.4375:0.000500000004375#&amp;lt;p&amp;gt;You counted totals, but some totals come up more often. Count outcomes.&amp;lt;/p&amp;gt;~%0%37.5:0.000000000375#&amp;lt;p&amp;gt;That looks like a percentage. Divide it by 100.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;With 4 6 6, two dice must make 8 or more: 15 of the 36 outcomes. With 6 6, three dice must make 12 or more: 81 of the 216.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 4 6 6: 5/12 (41.667%); 6 6: 3/8 (37.5%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;For each hold, what must the dice that you roll add up to?&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;4 6 6: 5/36 (13.889%); 6 6: 25/216 (11.574%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;More than 24 wins too.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4 6 6: 5/18 (27.778%); 6 6: 7/27 (25.926%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Exactly 24 is enough to win.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4 6 6: 5/11 (45.455%); 6 6: 7/16 (43.75%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;You counted totals, but some totals come up more often. Count outcomes.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;List the ways from the top down: all sixes, then one short of that, and so on. 6 6 5 can fall in three orders.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;4 6 6: 5/36 (13.889%); 6 6: 25/216 (11.574%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;More than 24 wins too.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4 6 6: 5/18 (27.778%); 6 6: 7/27 (25.926%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Exactly 24 is enough to win.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;4 6 6: 5/11 (45.455%); 6 6: 7/16 (43.75%)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;You counted totals, but some totals come up more often. Count outcomes.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/10 Given that/Exercise 1</text></category></question>
<question type="numerical">
<name><text>Lesson 10, exercise 1, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;Of 100 students, 30 study French (event F) and 20 study Spanish (event S). These numbers include 10 who study both. One student is chosen at random. Draw a Venn diagram, and find P(F ∪ S).&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.4</text><tolerance>0.000000000004</tolerance><feedback format="html"><text>&lt;p&gt;The addition rule counts the overlap once.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.5</text><tolerance>0.000000000005</tolerance><feedback format="html"><text>&lt;p&gt;Those who study both are in each of the two totals, so you counted them twice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.3</text><tolerance>0.000000000003</tolerance><feedback format="html"><text>&lt;p&gt;That is exactly one of the languages. F ∪ S includes those who study both.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.6</text><tolerance>0.000000000006</tolerance><feedback format="html"><text>&lt;p&gt;The totals for French and Spanish already include those who study both.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.1</text><tolerance>0.000000000001</tolerance><feedback format="html"><text>&lt;p&gt;That is P(F ∩ S). The sign ∪ means “or”.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.44</text><tolerance>0.0000000000044</tolerance><feedback format="html"><text>&lt;p&gt;You multiplied to find the overlap. The question tells you how big it is.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>40</text><tolerance>0.0000000004</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;The circles hold 20 (French only), 10 (both) and 10 (Spanish only), which is 40 of the 100. By the addition rule, that is 30/100 + 20/100 − 10/100.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 2/5 (40%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;F ∪ S is everyone inside at least one of the two circles.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Fill in the overlap first. How many does that leave for French only?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 10, exercise 1, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;Of 60 students, 34 study French (event F) and 20 study Spanish (event S). These numbers include 10 who study both. One student is chosen at random. Draw a Venn diagram, and find P(F ∪ S).&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.733333333333</text><tolerance>0.000333333340333</tolerance><feedback format="html"><text>&lt;p&gt;The addition rule counts the overlap once.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.9</text><tolerance>0.000000000009</tolerance><feedback format="html"><text>&lt;p&gt;Those who study both are in each of the two totals, so you counted them twice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.566666666667</text><tolerance>0.000333333338667</tolerance><feedback format="html"><text>&lt;p&gt;That is exactly one of the languages. F ∪ S includes those who study both.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1.06666666667</text><tolerance>0.00333333334067</tolerance><feedback format="html"><text>&lt;p&gt;The totals for French and Spanish already include those who study both.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.166666666667</text><tolerance>0.000333333334667</tolerance><feedback format="html"><text>&lt;p&gt;That is P(F ∩ S). The sign ∪ means “or”.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.711111111111</text><tolerance>0.000111111118111</tolerance><feedback format="html"><text>&lt;p&gt;You multiplied to find the overlap. The question tells you how big it is.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>73.3333333333</text><tolerance>0.0333333340333</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;The circles hold 24 (French only), 10 (both) and 10 (Spanish only), which is 44 of the 60. By the addition rule, that is 34/60 + 20/60 − 10/60.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 11/15 (73.333%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;F ∪ S is everyone inside at least one of the two circles.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Fill in the overlap first. How many does that leave for French only?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 10, exercise 1, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;Of 60 students, 34 study French (event F) and 23 study Spanish (event S). These numbers include 10 who study both. One student is chosen at random. Draw a Venn diagram, and find P(F ∪ S).&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.783333333333</text><tolerance>0.000333333340833</tolerance><feedback format="html"><text>&lt;p&gt;The addition rule counts the overlap once.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.95</text><tolerance>0.0000000000095</tolerance><feedback format="html"><text>&lt;p&gt;Those who study both are in each of the two totals, so you counted them twice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.616666666667</text><tolerance>0.000333333339167</tolerance><feedback format="html"><text>&lt;p&gt;That is exactly one of the languages. F ∪ S includes those who study both.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1.11666666667</text><tolerance>0.00333333334117</tolerance><feedback format="html"><text>&lt;p&gt;The totals for French and Spanish already include those who study both.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.166666666667</text><tolerance>0.000333333334667</tolerance><feedback format="html"><text>&lt;p&gt;That is P(F ∩ S). The sign ∪ means “or”.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.732777777778</text><tolerance>0.000222222229328</tolerance><feedback format="html"><text>&lt;p&gt;You multiplied to find the overlap. The question tells you how big it is.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>78.3333333333</text><tolerance>0.0333333340833</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;The circles hold 24 (French only), 10 (both) and 13 (Spanish only), which is 47 of the 60. By the addition rule, that is 34/60 + 23/60 − 10/60.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 47/60 (78.333%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;F ∪ S is everyone inside at least one of the two circles.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Fill in the overlap first. How many does that leave for French only?&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/10 Given that/Exercise 2</text></category></question>
<question type="numerical">
<name><text>Lesson 10, exercise 2, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;The table shows how 116 students came to college one day. One of them is chosen at random. Given that this student was late, find the probability that they came by bus.&lt;/p&gt;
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
&lt;td style=&#34;text-align:right&#34;&gt;5&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;64&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.666666666667</text><tolerance>0.000333333339667</tolerance><feedback format="html"><text>&lt;p&gt;The condition picks one column, and its total becomes the denominator.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0862068965517</text><tolerance>0.00000689655256207</tolerance><feedback format="html"><text>&lt;p&gt;That is P(bus ∩ late), out of everyone. You know that this student was late.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.212765957447</text><tolerance>0.000234042555128</tolerance><feedback format="html"><text>&lt;p&gt;That is P(late | bus). Divide by the total for what you are &lt;em&gt;given&lt;/em&gt;.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.405172413793</text><tolerance>0.000172413797052</tolerance><feedback format="html"><text>&lt;p&gt;That is P(bus) for all the students. Look only at those who were late.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>3.13333333333</text><tolerance>0.00333333336133</tolerance><feedback format="html"><text>&lt;p&gt;The top must count only the bus users who were also late.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>66.6666666667</text><tolerance>0.0333333339667</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;15 students were late, and 10 of those came by bus. So P(bus | late) = 10/15.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 2/3 (66.667%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Cover up every student whom the condition rules out.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Of the students who are left, how many came by bus?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 10, exercise 2, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;The table shows how 100 students came to college one day. One of them is chosen at random. Given that this student was late, find the probability that they came by bus.&lt;/p&gt;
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
<answer fraction="100"><text>0.666666666667</text><tolerance>0.000333333339667</tolerance><feedback format="html"><text>&lt;p&gt;The condition picks one column, and its total becomes the denominator.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.1</text><tolerance>0.000000000001</tolerance><feedback format="html"><text>&lt;p&gt;That is P(bus ∩ late), out of everyone. You know that this student was late.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.25</text><tolerance>0.0000000000025</tolerance><feedback format="html"><text>&lt;p&gt;That is P(late | bus). Divide by the total for what you are &lt;em&gt;given&lt;/em&gt;.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.4</text><tolerance>0.000000000004</tolerance><feedback format="html"><text>&lt;p&gt;That is P(bus) for all the students. Look only at those who were late.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>2.66666666667</text><tolerance>0.00333333335667</tolerance><feedback format="html"><text>&lt;p&gt;The top must count only the bus users who were also late.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>66.6666666667</text><tolerance>0.0333333339667</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;15 students were late, and 10 of those came by bus. So P(bus | late) = 10/15.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 2/3 (66.667%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Cover up every student whom the condition rules out.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Of the students who are left, how many came by bus?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 10, exercise 2, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;The table shows how 118 students came to college one day. One of them is chosen at random. Given that this student was late, find the probability that they came by bus.&lt;/p&gt;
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
&lt;td style=&#34;text-align:right&#34;&gt;8&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;55&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.692307692308</text><tolerance>0.000307692314923</tolerance><feedback format="html"><text>&lt;p&gt;The condition picks one column, and its total becomes the denominator.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.152542372881</text><tolerance>0.000457627120525</tolerance><feedback format="html"><text>&lt;p&gt;That is P(bus ∩ late), out of everyone. You know that this student was late.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.327272727273</text><tolerance>0.000272727276273</tolerance><feedback format="html"><text>&lt;p&gt;That is P(late | bus). Divide by the total for what you are &lt;em&gt;given&lt;/em&gt;.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.466101694915</text><tolerance>0.000101694919661</tolerance><feedback format="html"><text>&lt;p&gt;That is P(bus) for all the students. Look only at those who were late.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>2.11538461538</text><tolerance>0.00461538464115</tolerance><feedback format="html"><text>&lt;p&gt;The top must count only the bus users who were also late.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>69.2307692308</text><tolerance>0.0307692314923</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;26 students were late, and 18 of those came by bus. So P(bus | late) = 18/26.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 9/13 (69.231%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Cover up every student whom the condition rules out.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Of the students who are left, how many came by bus?&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/10 Given that/Exercise 3</text></category></question>
<question type="numerical">
<name><text>Lesson 10, exercise 3, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;Two fair dice each have faces numbered 1 to 6. You roll both. Given that at least one of them shows 6, find the probability that their total is 9 or more.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.636363636364</text><tolerance>0.000363636370364</tolerance><feedback format="html"><text>&lt;p&gt;The sample space shrinks to one row and one column, which share a corner.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.666666666667</text><tolerance>0.000333333339667</tolerance><feedback format="html"><text>&lt;p&gt;That is right if you know that the &lt;em&gt;first&lt;/em&gt; die shows 6. It could be either die, and the double must be counted only once.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.194444444444</text><tolerance>0.000444444445944</tolerance><feedback format="html"><text>&lt;p&gt;You divided by all the outcomes. Divide by those that the condition leaves.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.7</text><tolerance>0.000000000007</tolerance><feedback format="html"><text>&lt;p&gt;You divided by the outcomes with a high total. That is not what you are given.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.277777777778</text><tolerance>0.000222222224778</tolerance><feedback format="html"><text>&lt;p&gt;That is the probability of such a total before you know anything.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.454545454545</text><tolerance>0.000454545459545</tolerance><feedback format="html"><text>&lt;p&gt;“9 or more” includes a total of exactly 9.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>63.6363636364</text><tolerance>0.0363636370364</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;The condition leaves 6 + 6 − 1 = 11 outcomes. The other die must show 3 or more, which gives 4 + 4 − 1 = 7 of them. Divide the second count by the first.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 7/11 (63.636%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Sketch the grid of outcomes, and mark those where at least one die shows 6.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;The double is one outcome, though it lies in both the row and the column.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 10, exercise 3, variant 2</text></name>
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
<question type="numerical">
<name><text>Lesson 10, exercise 3, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;Two fair dice each have faces numbered 1 to 8. You roll both. Given that at least one of them shows 8, find the probability that their total is 11 or more.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.733333333333</text><tolerance>0.000333333340333</tolerance><feedback format="html"><text>&lt;p&gt;The sample space shrinks to one row and one column, which share a corner.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.75</text><tolerance>0.0000000000075</tolerance><feedback format="html"><text>&lt;p&gt;That is right if you know that the &lt;em&gt;first&lt;/em&gt; die shows 8. It could be either die, and the double must be counted only once.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.171875</text><tolerance>0.000125000001719</tolerance><feedback format="html"><text>&lt;p&gt;You divided by all the outcomes. Divide by those that the condition leaves.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.52380952381</text><tolerance>0.000190476195238</tolerance><feedback format="html"><text>&lt;p&gt;You divided by the outcomes with a high total. That is not what you are given.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.328125</text><tolerance>0.000125000003281</tolerance><feedback format="html"><text>&lt;p&gt;That is the probability of such a total before you know anything.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.6</text><tolerance>0.000000000006</tolerance><feedback format="html"><text>&lt;p&gt;“11 or more” includes a total of exactly 11.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>73.3333333333</text><tolerance>0.0333333340333</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;The condition leaves 8 + 8 − 1 = 15 outcomes. The other die must show 3 or more, which gives 6 + 6 − 1 = 11 of them. Divide the second count by the first.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 11/15 (73.333%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Sketch the grid of outcomes, and mark those where at least one die shows 8.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;The double is one outcome, though it lies in both the row and the column.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/10 Given that/Exercise 4</text></category></question>
<question type="multichoice">
<name><text>Lesson 10, exercise 4, variant 1</text></name>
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
<question type="multichoice">
<name><text>Lesson 10, exercise 4, variant 2</text></name>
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
<name><text>Lesson 10, exercise 4, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;Events A and B have P(A) = 0.6, P(B) = 0.45 and P(A ∪ B) = 0.78. Determine whether A and B are independent.&lt;/p&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="0" format="html"><text>&lt;p&gt;They are independent, because they can happen together.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Dependent events can happen together too. It is the &lt;em&gt;size&lt;/em&gt; of the overlap that decides.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100" format="html"><text>&lt;p&gt;They are independent, because P(A ∩ B) = 0.6 × 0.45.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;To test for independence, compare P(A ∩ B) with P(A) × P(B).&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;They are not independent, because P(A ∩ B) ≠ 0.6 × 0.45.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That is the right test. Work out P(A ∩ B) from the addition rule before you compare: it is not P(A ∪ B), and you cannot assume that it is the product.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;They are not independent, because P(A ∩ B) ≠ 0.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;P(A ∩ B) = 0 is the test for &lt;em&gt;mutually exclusive&lt;/em&gt; events, which is another idea.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;P(A ∩ B) = 0.6 + 0.45 − 0.78 = 0.27, and P(A) × P(B) = 0.27. These are equal.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; (b) They are independent, because P(A ∩ B) = 0.6 × 0.45.&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;You are given the union, and the test needs the intersection.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;The addition rule gives P(A ∩ B). Compare it with P(A) × P(B).&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/10 Given that/Exercise 5</text></category></question>
<question type="numerical">
<name><text>Lesson 10, exercise 5, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;A bag holds 4 red dice and 2 white dice. You take two at random, without replacement. Draw a tree diagram, and find the probability that you get one of each colour.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.533333333333</text><tolerance>0.000333333338333</tolerance><feedback format="html"><text>&lt;p&gt;The second branches of a tree carry conditional probabilities.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.266666666667</text><tolerance>0.000333333335667</tolerance><feedback format="html"><text>&lt;p&gt;That is one path. The colours can come either way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.444444444444</text><tolerance>0.000444444448444</tolerance><feedback format="html"><text>&lt;p&gt;The first die is not put back, so the second comes from a smaller bag.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.222222222222</text><tolerance>0.000222222224222</tolerance><feedback format="html"><text>&lt;p&gt;The bag is smaller for the second die, and the colours can come in either order.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>53.3333333333</text><tolerance>0.0333333338333</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Red then white: 4/6 × 2/5. White then red: 2/6 × 4/5. Add the two paths.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 8/15 (53.333%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;After the first die has gone, how many are left in the bag?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Two paths give one of each colour. Multiply along each, and add.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 10, exercise 5, variant 2</text></name>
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
<name><text>Lesson 10, exercise 5, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;A bag holds 6 red dice and 10 white dice. You take two at random, without replacement. Draw a tree diagram, and find the probability that you get one of each colour.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.5</text><tolerance>0.000000000005</tolerance><feedback format="html"><text>&lt;p&gt;The second branches of a tree carry conditional probabilities.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.25</text><tolerance>0.0000000000025</tolerance><feedback format="html"><text>&lt;p&gt;That is one path. The colours can come either way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.46875</text><tolerance>0.000250000004688</tolerance><feedback format="html"><text>&lt;p&gt;The first die is not put back, so the second comes from a smaller bag.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.234375</text><tolerance>0.000375000002344</tolerance><feedback format="html"><text>&lt;p&gt;The bag is smaller for the second die, and the colours can come in either order.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>50</text><tolerance>0.0000000005</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Red then white: 6/16 × 10/15. White then red: 10/16 × 6/15. Add the two paths.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 1/2 (50%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;After the first die has gone, how many are left in the bag?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Two paths give one of each colour. Multiply along each, and add.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/10 Given that/Exercise 6</text></category></question>
<question type="numerical">
<name><text>Lesson 10, exercise 6, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;In a box of 10 dice, 8 are fair and the rest are loaded. A loaded die shows a six with probability 0.6. You pick a die at random and roll it once. Find the probability that it shows a six.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.253333333333</text><tolerance>0.000333333335533</tolerance><feedback format="html"><text>&lt;p&gt;Total probability weights each case by how likely that case is.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.766666666667</text><tolerance>0.000333333340667</tolerance><feedback format="html"><text>&lt;p&gt;Each of those holds for one kind of die. Multiply it by the probability of picking that kind.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.383333333333</text><tolerance>0.000333333336833</tolerance><feedback format="html"><text>&lt;p&gt;A plain average would need equal numbers of fair and loaded dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.12</text><tolerance>0.0000000000012</tolerance><feedback format="html"><text>&lt;p&gt;A fair die can show a six too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.513333333333</text><tolerance>0.000333333338133</tolerance><feedback format="html"><text>&lt;p&gt;Check which number counts the fair dice, and which the loaded ones.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>25.3333333333</text><tolerance>0.0333333335533</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;P(six) = P(loaded) × P(six | loaded) + P(fair) × P(six | fair) = 1/5 × 0.6 + 4/5 × 1/6.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 19/75 (25.333%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Draw a tree: first the kind of die, and then six or not.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Two paths end in a six. Multiply along each, and add.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 10, exercise 6, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;In a box of 5 dice, 2 are fair and the rest are loaded. A loaded die shows a six with probability 0.5. You pick a die at random and roll it once. Find the probability that it shows a six.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.366666666667</text><tolerance>0.000333333336667</tolerance><feedback format="html"><text>&lt;p&gt;Total probability weights each case by how likely that case is.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.666666666667</text><tolerance>0.000333333339667</tolerance><feedback format="html"><text>&lt;p&gt;Each of those holds for one kind of die. Multiply it by the probability of picking that kind.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.333333333333</text><tolerance>0.000333333336333</tolerance><feedback format="html"><text>&lt;p&gt;A plain average would need equal numbers of fair and loaded dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.3</text><tolerance>0.000000000003</tolerance><feedback format="html"><text>&lt;p&gt;A fair die can show a six too. Or: Check which number counts the fair dice, and which the loaded ones.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>36.6666666667</text><tolerance>0.0333333336667</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;P(six) = P(loaded) × P(six | loaded) + P(fair) × P(six | fair) = 3/5 × 0.5 + 2/5 × 1/6.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 11/30 (36.667%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Draw a tree: first the kind of die, and then six or not.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Two paths end in a six. Multiply along each, and add.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 10, exercise 6, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;In a box of 5 dice, 4 are fair and the rest are loaded. A loaded die shows a six with probability 0.5. You pick a die at random and roll it once. Find the probability that it shows a six.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.233333333333</text><tolerance>0.000333333335333</tolerance><feedback format="html"><text>&lt;p&gt;Total probability weights each case by how likely that case is.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.666666666667</text><tolerance>0.000333333339667</tolerance><feedback format="html"><text>&lt;p&gt;Each of those holds for one kind of die. Multiply it by the probability of picking that kind.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.333333333333</text><tolerance>0.000333333336333</tolerance><feedback format="html"><text>&lt;p&gt;A plain average would need equal numbers of fair and loaded dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.1</text><tolerance>0.000000000001</tolerance><feedback format="html"><text>&lt;p&gt;A fair die can show a six too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.433333333333</text><tolerance>0.000333333337333</tolerance><feedback format="html"><text>&lt;p&gt;Check which number counts the fair dice, and which the loaded ones.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>23.3333333333</text><tolerance>0.0333333335333</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;P(six) = P(loaded) × P(six | loaded) + P(fair) × P(six | fair) = 1/5 × 0.5 + 4/5 × 1/6.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 7/30 (23.333%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Draw a tree: first the kind of die, and then six or not.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Two paths end in a six. Multiply along each, and add.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/10 Given that/Exercise 7</text></category></question>
<question type="numerical">
<name><text>Lesson 10, exercise 7, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;One die in 8 is loaded, and shows a six with probability 2/3. The rest are fair. You pick a die at random, roll it 2 times, and get a six every time. Find the probability that it is loaded.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.695652173913</text><tolerance>0.000347826093957</tolerance><feedback format="html"><text>&lt;p&gt;Bayes&#39; theorem: the path that you want, over all the paths that fit the evidence.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.941176470588</text><tolerance>0.000176470597412</tolerance><feedback format="html"><text>&lt;p&gt;That would be right if half of all dice were loaded. They are rarer than that.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.444444444444</text><tolerance>0.000444444448444</tolerance><feedback format="html"><text>&lt;p&gt;That is P(these rolls | loaded). You want P(loaded | these rolls).&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0555555555556</text><tolerance>0.0000444444449556</tolerance><feedback format="html"><text>&lt;p&gt;That is one path. Divide it by the total probability of these rolls.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.363636363636</text><tolerance>0.000363636367636</tolerance><feedback format="html"><text>&lt;p&gt;That is the belief after one six, and you have seen 2.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.972222222222</text><tolerance>0.000222222231722</tolerance><feedback format="html"><text>&lt;p&gt;That is how often a fair die fails to do this. It is not the probability that this die is loaded.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.125</text><tolerance>0.00000000000125</tolerance><feedback format="html"><text>&lt;p&gt;That is the prior, before you saw any rolls.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>69.5652173913</text><tolerance>0.0347826093957</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;The loaded path is 1/8 × 4/9 = 1/18. The fair path is 7/8 × 1/36 = 7/288. Divide the loaded path by the sum of the two.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 16/23 (69.565%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Two paths lead to these rolls: one through a loaded die, and one through a fair die.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Find each path as prior × likelihood. What share of their total is the loaded path?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 10, exercise 7, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;One die in 50 is loaded, and shows a six with probability 1/3. The rest are fair. You pick a die at random, roll it 3 times, and get a six every time. Find the probability that it is loaded.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.140350877193</text><tolerance>0.000350877194404</tolerance><feedback format="html"><text>&lt;p&gt;Bayes&#39; theorem: the path that you want, over all the paths that fit the evidence.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.888888888889</text><tolerance>0.000111111119889</tolerance><feedback format="html"><text>&lt;p&gt;That would be right if half of all dice were loaded. They are rarer than that.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.037037037037</text><tolerance>0.0000370370373704</tolerance><feedback format="html"><text>&lt;p&gt;That is P(these rolls | loaded). You want P(loaded | these rolls).&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.000740740740741</text><tolerance>0.000000259259266407</tolerance><feedback format="html"><text>&lt;p&gt;That is one path. Divide it by the total probability of these rolls.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0392156862745</text><tolerance>0.0000156862748922</tolerance><feedback format="html"><text>&lt;p&gt;That is the belief after one six, and you have seen 3.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.99537037037</text><tolerance>0.000370370379954</tolerance><feedback format="html"><text>&lt;p&gt;That is how often a fair die fails to do this. It is not the probability that this die is loaded.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.02</text><tolerance>0.0000000000002</tolerance><feedback format="html"><text>&lt;p&gt;That is the prior, before you saw any rolls.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>14.0350877193</text><tolerance>0.0350877194404</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;The loaded path is 1/50 × 1/27 = 1/1350. The fair path is 49/50 × 1/216 = 49/10800. Divide the loaded path by the sum of the two.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 8/57 (14.035%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Two paths lead to these rolls: one through a loaded die, and one through a fair die.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Find each path as prior × likelihood. What share of their total is the loaded path?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 10, exercise 7, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;One die in 5 is loaded, and shows a six with probability 1/3. The rest are fair. You pick a die at random, roll it 2 times, and get a six every time. Find the probability that it is loaded.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.5</text><tolerance>0.000000000005</tolerance><feedback format="html"><text>&lt;p&gt;Bayes&#39; theorem: the path that you want, over all the paths that fit the evidence.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.8</text><tolerance>0.000000000008</tolerance><feedback format="html"><text>&lt;p&gt;That would be right if half of all dice were loaded. They are rarer than that.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.111111111111</text><tolerance>0.000111111112111</tolerance><feedback format="html"><text>&lt;p&gt;That is P(these rolls | loaded). You want P(loaded | these rolls).&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0222222222222</text><tolerance>0.0000222222224222</tolerance><feedback format="html"><text>&lt;p&gt;That is one path. Divide it by the total probability of these rolls.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.333333333333</text><tolerance>0.000333333336333</tolerance><feedback format="html"><text>&lt;p&gt;That is the belief after one six, and you have seen 2.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.972222222222</text><tolerance>0.000222222231722</tolerance><feedback format="html"><text>&lt;p&gt;That is how often a fair die fails to do this. It is not the probability that this die is loaded.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.2</text><tolerance>0.000000000002</tolerance><feedback format="html"><text>&lt;p&gt;That is the prior, before you saw any rolls.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>50</text><tolerance>0.0000000005</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;The loaded path is 1/5 × 1/9 = 1/45. The fair path is 4/5 × 1/36 = 1/45. Divide the loaded path by the sum of the two.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 1/2 (50%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Two paths lead to these rolls: one through a loaded die, and one through a fair die.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Find each path as prior × likelihood. What share of their total is the loaded path?&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/10 Given that/Exercise 8</text></category></question>
<question type="numerical">
<name><text>Lesson 10, exercise 8, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;A disease affects 2% of a population. A screening test is positive for 95% of people who have the disease, and negative for 80% of people who do not. A person chosen at random tests positive. Find the probability that this person has the disease.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.0883720930233</text><tolerance>0.0000279069775837</tolerance><feedback format="html"><text>&lt;p&gt;The healthy are so many that their false positives matter.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.95</text><tolerance>0.0000000000095</tolerance><feedback format="html"><text>&lt;p&gt;That is P(positive | disease). You want P(disease | positive).&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.019</text><tolerance>0.00000000000019</tolerance><feedback format="html"><text>&lt;p&gt;That is P(disease ∩ positive). Divide by P(positive).&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.215</text><tolerance>0.00000000000215</tolerance><feedback format="html"><text>&lt;p&gt;That is P(positive). What share of it comes from people with the disease?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.826086956522</text><tolerance>0.0000869565302609</tolerance><feedback format="html"><text>&lt;p&gt;You left out how rare the disease is. Each path starts with that branch.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0236612702366</text><tolerance>0.0000387297636366</tolerance><feedback format="html"><text>&lt;p&gt;80% of healthy people test &lt;em&gt;negative&lt;/em&gt;. You need those who test positive.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0969387755102</text><tolerance>0.0000387755111694</tolerance><feedback format="html"><text>&lt;p&gt;The denominator is &lt;em&gt;all&lt;/em&gt; the positives, true and false.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>8.83720930233</text><tolerance>0.00279069775837</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;P(positive) = 0.02 × 0.95 + 0.98 × 0.2 = 0.215. So P(disease | positive) = 0.019 ÷ 0.215.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 19/215 (8.8372%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Draw a tree: disease or not, and then positive or negative. Which paths are positive?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Find P(positive) by adding two paths. Then divide the path with the disease by it.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 10, exercise 8, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;A disease affects 10% of a population. A screening test is positive for 90% of people who have the disease, and negative for 80% of people who do not. A person chosen at random tests positive. Find the probability that this person has the disease.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.333333333333</text><tolerance>0.000333333336333</tolerance><feedback format="html"><text>&lt;p&gt;The healthy are so many that their false positives matter.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.9</text><tolerance>0.000000000009</tolerance><feedback format="html"><text>&lt;p&gt;That is P(positive | disease). You want P(disease | positive).&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.09</text><tolerance>0.0000000000009</tolerance><feedback format="html"><text>&lt;p&gt;That is P(disease ∩ positive). Divide by P(positive).&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.27</text><tolerance>0.0000000000027</tolerance><feedback format="html"><text>&lt;p&gt;That is P(positive). What share of it comes from people with the disease?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.818181818182</text><tolerance>0.000181818190182</tolerance><feedback format="html"><text>&lt;p&gt;You left out how rare the disease is. Each path starts with that branch.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.111111111111</text><tolerance>0.000111111112111</tolerance><feedback format="html"><text>&lt;p&gt;80% of healthy people test &lt;em&gt;negative&lt;/em&gt;. You need those who test positive.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.5</text><tolerance>0.000000000005</tolerance><feedback format="html"><text>&lt;p&gt;The denominator is &lt;em&gt;all&lt;/em&gt; the positives, true and false.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>33.3333333333</text><tolerance>0.0333333336333</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;P(positive) = 0.1 × 0.9 + 0.9 × 0.2 = 0.27. So P(disease | positive) = 0.09 ÷ 0.27.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 1/3 (33.333%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Draw a tree: disease or not, and then positive or negative. Which paths are positive?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Find P(positive) by adding two paths. Then divide the path with the disease by it.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 10, exercise 8, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;A disease affects 5% of a population. A screening test is positive for 98% of people who have the disease, and negative for 93% of people who do not. A person chosen at random tests positive. Find the probability that this person has the disease.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.424242424242</text><tolerance>0.000242424246242</tolerance><feedback format="html"><text>&lt;p&gt;The healthy are so many that their false positives matter.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.98</text><tolerance>0.0000000000098</tolerance><feedback format="html"><text>&lt;p&gt;That is P(positive | disease). You want P(disease | positive).&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.049</text><tolerance>0.00000000000049</tolerance><feedback format="html"><text>&lt;p&gt;That is P(disease ∩ positive). Divide by P(positive).&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.1155</text><tolerance>0.000500000001155</tolerance><feedback format="html"><text>&lt;p&gt;That is P(positive). What share of it comes from people with the disease?&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.933333333333</text><tolerance>0.000333333342333</tolerance><feedback format="html"><text>&lt;p&gt;You left out how rare the disease is. Each path starts with that branch.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0525469168901</text><tolerance>0.0000469168906255</tolerance><feedback format="html"><text>&lt;p&gt;93% of healthy people test &lt;em&gt;negative&lt;/em&gt;. You need those who test positive.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.736842105263</text><tolerance>0.000157894744368</tolerance><feedback format="html"><text>&lt;p&gt;The denominator is &lt;em&gt;all&lt;/em&gt; the positives, true and false.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>42.4242424242</text><tolerance>0.0242424246242</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;P(positive) = 0.05 × 0.98 + 0.95 × 0.07 = 0.1155. So P(disease | positive) = 0.049 ÷ 0.1155.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 14/33 (42.424%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Draw a tree: disease or not, and then positive or negative. Which paths are positive?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Find P(positive) by adding two paths. Then divide the path with the disease by it.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/10 Given that/Exercise 9</text></category></question>
<question type="numerical">
<name><text>Lesson 10, exercise 9, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;A factory makes bolts on three machines. Machine A makes 50% of them, machine B makes 20%, and machine C makes the rest. The proportions of their bolts that are defective are 2%, 3% and 8% respectively. A bolt is selected at random. Given that it is defective, find the probability that it was &lt;strong&gt;not&lt;/strong&gt; made by machine A.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.75</text><tolerance>0.0000000000075</tolerance><feedback format="html"><text>&lt;p&gt;With three cases, Bayes&#39; theorem has three paths in its denominator.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.25</text><tolerance>0.0000000000025</tolerance><feedback format="html"><text>&lt;p&gt;That is the probability that machine A &lt;em&gt;did&lt;/em&gt; make it. One step more.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.03</text><tolerance>0.0000000000003</tolerance><feedback format="html"><text>&lt;p&gt;That is out of all bolts. You know that this one is defective.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.5</text><tolerance>0.000000000005</tolerance><feedback format="html"><text>&lt;p&gt;That is the probability before you learn that the bolt is defective.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.846153846154</text><tolerance>0.000153846162462</tolerance><feedback format="html"><text>&lt;p&gt;The machines make different numbers of bolts. Weight each rate by that share.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.04</text><tolerance>0.0000000000004</tolerance><feedback format="html"><text>&lt;p&gt;That is P(defective), which you divide by.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>75</text><tolerance>0.00000000075</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;P(defective) = 0.5 × 0.02 + 0.2 × 0.03 + 0.3 × 0.08 = 0.04. Without machine A, the paths add up to 0.03. Divide that by 0.04.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 3/4 (75%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Find P(defective) first. Three paths lead to it.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Add the paths that do not go through machine A, and divide by P(defective).&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 10, exercise 9, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;A factory makes bolts on three machines. Machine A makes 25% of them, machine B makes 30%, and machine C makes the rest. The proportions of their bolts that are defective are 2%, 3% and 8% respectively. A bolt is selected at random. Given that it is defective, find the probability that it was &lt;strong&gt;not&lt;/strong&gt; made by machine B.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.82</text><tolerance>0.0000000000082</tolerance><feedback format="html"><text>&lt;p&gt;With three cases, Bayes&#39; theorem has three paths in its denominator.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.18</text><tolerance>0.0000000000018</tolerance><feedback format="html"><text>&lt;p&gt;That is the probability that machine B &lt;em&gt;did&lt;/em&gt; make it. One step more.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.041</text><tolerance>0.00000000000041</tolerance><feedback format="html"><text>&lt;p&gt;That is out of all bolts. You know that this one is defective.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.7</text><tolerance>0.000000000007</tolerance><feedback format="html"><text>&lt;p&gt;That is the probability before you learn that the bolt is defective.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.769230769231</text><tolerance>0.000230769238692</tolerance><feedback format="html"><text>&lt;p&gt;The machines make different numbers of bolts. Weight each rate by that share.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.05</text><tolerance>0.0000000000005</tolerance><feedback format="html"><text>&lt;p&gt;That is P(defective), which you divide by.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>82</text><tolerance>0.00000000082</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;P(defective) = 0.25 × 0.02 + 0.3 × 0.03 + 0.45 × 0.08 = 0.05. Without machine B, the paths add up to 0.041. Divide that by 0.05.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 41/50 (82%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Find P(defective) first. Three paths lead to it.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Add the paths that do not go through machine B, and divide by P(defective).&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 10, exercise 9, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;A factory makes bolts on three machines. Machine A makes 50% of them, machine B makes 30%, and machine C makes the rest. The proportions of their bolts that are defective are 2%, 3% and 5% respectively. A bolt is selected at random. Given that it is defective, find the probability that it was &lt;strong&gt;not&lt;/strong&gt; made by machine A.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.655172413793</text><tolerance>0.000172413799552</tolerance><feedback format="html"><text>&lt;p&gt;With three cases, Bayes&#39; theorem has three paths in its denominator.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.344827586207</text><tolerance>0.000172413796448</tolerance><feedback format="html"><text>&lt;p&gt;That is the probability that machine A &lt;em&gt;did&lt;/em&gt; make it. One step more.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.019</text><tolerance>0.00000000000019</tolerance><feedback format="html"><text>&lt;p&gt;That is out of all bolts. You know that this one is defective.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.5</text><tolerance>0.000000000005</tolerance><feedback format="html"><text>&lt;p&gt;That is the probability before you learn that the bolt is defective.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.8</text><tolerance>0.000000000008</tolerance><feedback format="html"><text>&lt;p&gt;The machines make different numbers of bolts. Weight each rate by that share.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.029</text><tolerance>0.00000000000029</tolerance><feedback format="html"><text>&lt;p&gt;That is P(defective), which you divide by.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>65.5172413793</text><tolerance>0.0172413799552</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;P(defective) = 0.5 × 0.02 + 0.3 × 0.03 + 0.2 × 0.05 = 0.029. Without machine A, the paths add up to 0.019. Divide that by 0.029.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 19/29 (65.517%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Find P(defective) first. Three paths lead to it.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Add the paths that do not go through machine A, and divide by P(defective).&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/10 Given that/A harder question</text></category></question>
<question type="numerical">
<name><text>Lesson 10, a harder question, variant 1</text></name>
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
<question type="numerical">
<name><text>Lesson 10, a harder question, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;One die in 4 is loaded, and shows a six half the time. The rest are fair. You pick a die at random and roll it 2 times. Given that every roll before the last is a six, find the probability that the last is a six too.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.333333333333</text><tolerance>0.000333333336333</tolerance><feedback format="html"><text>&lt;p&gt;The rolls are independent once you know the die. Until then, each tells you about it.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.25</text><tolerance>0.0000000000025</tolerance><feedback format="html"><text>&lt;p&gt;That suits the first roll. The sixes since then have changed what you believe.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.166666666667</text><tolerance>0.000333333334667</tolerance><feedback format="html"><text>&lt;p&gt;The die has no memory, but it may be loaded.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.5</text><tolerance>0.000000000005</tolerance><feedback format="html"><text>&lt;p&gt;The die may still be a fair one. Or: That is the probability that it is loaded. Now use it for the last roll.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0833333333333</text><tolerance>0.0000333333341333</tolerance><feedback format="html"><text>&lt;p&gt;That is the whole run of sixes. The earlier ones have already happened.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>33.3333333333</text><tolerance>0.0333333336333</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;By Bayes&#39; theorem the die is loaded with probability 1/2. So the last roll is a six with probability 1/2 × 1/2 + 1/2 × 1/6.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 1/3 (33.333%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;First find the probability that the die is loaded, given the earlier rolls.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Use that in place of the prior, and find the total probability of a six.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 10, a harder question, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;One die in 5 is loaded, and shows a six half the time. The rest are fair. You pick a die at random and roll it 4 times. Given that every roll before the last is a six, find the probability that the last is a six too.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.456989247312</text><tolerance>0.0000107526925699</tolerance><feedback format="html"><text>&lt;p&gt;The rolls are independent once you know the die. Until then, each tells you about it.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.233333333333</text><tolerance>0.000333333335333</tolerance><feedback format="html"><text>&lt;p&gt;That suits the first roll. The sixes since then have changed what you believe.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.166666666667</text><tolerance>0.000333333334667</tolerance><feedback format="html"><text>&lt;p&gt;The die has no memory, but it may be loaded.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.5</text><tolerance>0.000000000005</tolerance><feedback format="html"><text>&lt;p&gt;The die may still be a fair one.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.870967741935</text><tolerance>0.0000322580737097</tolerance><feedback format="html"><text>&lt;p&gt;That is the probability that it is loaded. Now use it for the last roll.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0131172839506</text><tolerance>0.0000172839507312</tolerance><feedback format="html"><text>&lt;p&gt;That is the whole run of sixes. The earlier ones have already happened.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>45.6989247312</text><tolerance>0.00107526925699</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;By Bayes&#39; theorem the die is loaded with probability 27/31. So the last roll is a six with probability 27/31 × 1/2 + 4/31 × 1/6.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 85/186 (45.699%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;First find the probability that the die is loaded, given the earlier rolls.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Use that in place of the prior, and find the total probability of a six.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/11 Counting successes/Exercise 1</text></category></question>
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
<hint format="html"><text>&lt;p&gt;The four probabilities add up to 1. For E(X), multiply each value by its probability.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;E(X): 2&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The prizes are not equally likely. Multiply each by its probability.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;E(X): 0.9&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The prize of 4 counts too. Find k first.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;Var(X): 3.7&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is E(X²). The variance is less than that, by the square of the mean.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;Var(X): 2.4&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Take the &lt;em&gt;square&lt;/em&gt; of the mean from E(X²).&lt;/p&gt;&lt;p&gt;&lt;strong&gt;Var(X): 1.4177&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the standard deviation. The variance has no square root.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;Find E(X²) in the same way, from the squared values. Then take off the mean squared.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;E(X): 2&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The prizes are not equally likely. Multiply each by its probability.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;E(X): 0.9&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The prize of 4 counts too. Find k first.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;Var(X): 3.7&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is E(X²). The variance is less than that, by the square of the mean.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;Var(X): 2.4&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Take the &lt;em&gt;square&lt;/em&gt; of the mean from E(X²).&lt;/p&gt;&lt;p&gt;&lt;strong&gt;Var(X): 1.4177&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the standard deviation. The variance has no square root.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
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
&lt;th style=&#34;text-align:right&#34;&gt;8&lt;/th&gt;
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
&lt;p&gt;E(X): {1:NUMERICAL:%100%1.7:0.000000000017#~%0%3:0.00000000003#&amp;lt;p&amp;gt;The prizes are not equally likely. Multiply each by its probability.&amp;lt;/p&amp;gt;~%0%0.9:0.000000000009#&amp;lt;p&amp;gt;The prize of 8 counts too. Find k first.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;Var(X): {1:NUMERICAL:%100%5.61:0.0000000000561#~%0%8.5:0.000000000085#&amp;lt;p&amp;gt;That is E(X²). The variance is less than that, by the square of the mean.&amp;lt;/p&amp;gt;~%0%6.8:0.000000000068#&amp;lt;p&amp;gt;Take the &amp;lt;em&amp;gt;square&amp;lt;/em&amp;gt; of the mean from E(X²).&amp;lt;/p&amp;gt;~%0%2.36854385647:0.00145614355369#&amp;lt;p&amp;gt;That is the standard deviation. The variance has no square root.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;k = 0.1. E(X) = 0 × 0.4 + 1 × 0.3 + 3 × 0.2 + 8 × 0.1 = 1.7. With each value squared, E(X²) = 8.5. So Var(X) = 8.5 − 1.7².&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; E(X): 1.7; Var(X): 5.61&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The four probabilities add up to 1. For E(X), multiply each value by its probability.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;E(X): 3&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The prizes are not equally likely. Multiply each by its probability.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;E(X): 0.9&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The prize of 8 counts too. Find k first.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;Var(X): 8.5&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is E(X²). The variance is less than that, by the square of the mean.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;Var(X): 6.8&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Take the &lt;em&gt;square&lt;/em&gt; of the mean from E(X²).&lt;/p&gt;&lt;p&gt;&lt;strong&gt;Var(X): 2.3685&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the standard deviation. The variance has no square root.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;Find E(X²) in the same way, from the squared values. Then take off the mean squared.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;E(X): 3&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The prizes are not equally likely. Multiply each by its probability.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;E(X): 0.9&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The prize of 8 counts too. Find k first.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;Var(X): 8.5&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is E(X²). The variance is less than that, by the square of the mean.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;Var(X): 6.8&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Take the &lt;em&gt;square&lt;/em&gt; of the mean from E(X²).&lt;/p&gt;&lt;p&gt;&lt;strong&gt;Var(X): 2.3685&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the standard deviation. The variance has no square root.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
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
&lt;th style=&#34;text-align:right&#34;&gt;8&lt;/th&gt;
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
&lt;p&gt;E(X): {1:NUMERICAL:%100%2.4:0.000000000024#~%0%3:0.00000000003#&amp;lt;p&amp;gt;The prizes are not equally likely. Multiply each by its probability.&amp;lt;/p&amp;gt;~%0%0.8:0.000000000008#&amp;lt;p&amp;gt;The prize of 8 counts too. Find k first.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;Var(X): {1:NUMERICAL:%100%9.04:0.0000000000904#~%0%14.8:0.000000000148#&amp;lt;p&amp;gt;That is E(X²). The variance is less than that, by the square of the mean.&amp;lt;/p&amp;gt;~%0%12.4:0.000000000124#&amp;lt;p&amp;gt;Take the &amp;lt;em&amp;gt;square&amp;lt;/em&amp;gt; of the mean from E(X²).&amp;lt;/p&amp;gt;~%0%3.00665927567:0.00334072436007#&amp;lt;p&amp;gt;That is the standard deviation. The variance has no square root.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;k = 0.2. E(X) = 0 × 0.4 + 1 × 0.2 + 3 × 0.2 + 8 × 0.2 = 2.4. With each value squared, E(X²) = 14.8. So Var(X) = 14.8 − 2.4².&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; E(X): 2.4; Var(X): 9.04&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The four probabilities add up to 1. For E(X), multiply each value by its probability.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;E(X): 3&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The prizes are not equally likely. Multiply each by its probability.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;E(X): 0.8&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The prize of 8 counts too. Find k first.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;Var(X): 14.8&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is E(X²). The variance is less than that, by the square of the mean.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;Var(X): 12.4&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Take the &lt;em&gt;square&lt;/em&gt; of the mean from E(X²).&lt;/p&gt;&lt;p&gt;&lt;strong&gt;Var(X): 3.0067&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the standard deviation. The variance has no square root.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;Find E(X²) in the same way, from the squared values. Then take off the mean squared.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;E(X): 3&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The prizes are not equally likely. Multiply each by its probability.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;E(X): 0.8&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The prize of 8 counts too. Find k first.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;Var(X): 14.8&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is E(X²). The variance is less than that, by the square of the mean.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;Var(X): 12.4&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Take the &lt;em&gt;square&lt;/em&gt; of the mean from E(X²).&lt;/p&gt;&lt;p&gt;&lt;strong&gt;Var(X): 3.0067&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the standard deviation. The variance has no square root.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/11 Counting successes/Exercise 2</text></category></question>
<question type="numerical">
<name><text>Lesson 11, exercise 2, variant 1</text></name>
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
<name><text>Lesson 11, exercise 2, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;X and Y are independent random variables, with standard deviations 3 and 2 respectively. Find Var(4X − Y + 7).&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>148</text><tolerance>0.00000000148</tolerance><feedback format="html"><text>&lt;p&gt;A multiplier is squared, a constant does nothing, and independent variances add.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>140</text><tolerance>0.0000000014</tolerance><feedback format="html"><text>&lt;p&gt;Taking away something uncertain makes you &lt;em&gt;less&lt;/em&gt; sure of the result.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>40</text><tolerance>0.0000000004</tolerance><feedback format="html"><text>&lt;p&gt;4X stretches every gap, and a variance is made of &lt;em&gt;squared&lt;/em&gt; gaps.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>155</text><tolerance>0.00000000155</tolerance><feedback format="html"><text>&lt;p&gt;Adding 7 moves every value alike, and leaves the spread as it was.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>50</text><tolerance>0.0000000005</tolerance><feedback format="html"><text>&lt;p&gt;You are given standard deviations. Square them to get the variances.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>39</text><tolerance>0.00000000039</tolerance><feedback format="html"><text>&lt;p&gt;That is how means combine. Variances have rules of their own.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>12.1655250606</text><tolerance>0.0344749395217</tolerance><feedback format="html"><text>&lt;p&gt;That is the standard deviation. The question asks for the variance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Var(4X) = 4² × 9 = 144. Taking away Y &lt;em&gt;adds&lt;/em&gt; its variance of 4, and the 7 changes nothing.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 148&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The rules are for variances, so square the standard deviations first.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Take the three terms one at a time. Does taking Y away make the result less variable?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 11, exercise 2, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;X and Y are independent random variables, with standard deviations 3 and 2 respectively. Find Var(2X − Y + 7).&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>40</text><tolerance>0.0000000004</tolerance><feedback format="html"><text>&lt;p&gt;A multiplier is squared, a constant does nothing, and independent variances add.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>32</text><tolerance>0.00000000032</tolerance><feedback format="html"><text>&lt;p&gt;Taking away something uncertain makes you &lt;em&gt;less&lt;/em&gt; sure of the result.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>22</text><tolerance>0.00000000022</tolerance><feedback format="html"><text>&lt;p&gt;2X stretches every gap, and a variance is made of &lt;em&gt;squared&lt;/em&gt; gaps.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>47</text><tolerance>0.00000000047</tolerance><feedback format="html"><text>&lt;p&gt;Adding 7 moves every value alike, and leaves the spread as it was.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>14</text><tolerance>0.00000000014</tolerance><feedback format="html"><text>&lt;p&gt;You are given standard deviations. Square them to get the variances.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>21</text><tolerance>0.00000000021</tolerance><feedback format="html"><text>&lt;p&gt;That is how means combine. Variances have rules of their own.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>6.32455532034</text><tolerance>0.00455532040325</tolerance><feedback format="html"><text>&lt;p&gt;That is the standard deviation. The question asks for the variance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Var(2X) = 2² × 9 = 36. Taking away Y &lt;em&gt;adds&lt;/em&gt; its variance of 4, and the 7 changes nothing.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 40&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The rules are for variances, so square the standard deviations first.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Take the three terms one at a time. Does taking Y away make the result less variable?&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/11 Counting successes/Exercise 3</text></category></question>
<question type="numerical">
<name><text>Lesson 11, exercise 3, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll 5 fair dice, each with faces numbered 1 to 4. Find the probability that exactly 2 of them show a 1.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.263671875</text><tolerance>0.000328125002637</tolerance><feedback format="html"><text>&lt;p&gt;It is the number of paths, times the probability of each.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.2637</text><tolerance>0.000300000002637</tolerance><feedback format="html"><text>&lt;p&gt;It is the number of paths, times the probability of each.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0263671875</text><tolerance>0.0000328125002637</tolerance><feedback format="html"><text>&lt;p&gt;That is one order. The 1s could be on other dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.625</text><tolerance>0.00000000000625</tolerance><feedback format="html"><text>&lt;p&gt;The other dice must &lt;em&gt;not&lt;/em&gt; show a 1, and that has a probability too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.087890625</text><tolerance>0.00000937500087891</tolerance><feedback format="html"><text>&lt;p&gt;The powers are the wrong way round. The power of p is the number of successes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0879</text><tolerance>0.000000000000879</tolerance><feedback format="html"><text>&lt;p&gt;The powers are the wrong way round. The power of p is the number of successes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.896484375</text><tolerance>0.000484375008965</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X ≤ 2), the cumulative probability. You want a single bar.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.8965</text><tolerance>0.000500000008965</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X ≤ 2), the cumulative probability. You want a single bar.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0625</text><tolerance>0.000000000000625</tolerance><feedback format="html"><text>&lt;p&gt;That is the probability for just 2 dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>26.3671875</text><tolerance>0.0328125002637</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;P(X = 2) = C(5, 2) × \((1/4)^2\) × \((3/4)^{3}\), and C(5, 2) = 10.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 135/512 (26.367%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The count is binomial. What are n and p?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;One path has 2 successes and 3 failures. How many such paths are there?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 11, exercise 3, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll 7 fair dice, each with faces numbered 1 to 5. Find the probability that exactly 3 of them show a 1.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.114688</text><tolerance>0.000312000001147</tolerance><feedback format="html"><text>&lt;p&gt;It is the number of paths, times the probability of each.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.1147</text><tolerance>0.000300000001147</tolerance><feedback format="html"><text>&lt;p&gt;It is the number of paths, times the probability of each.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0032768</text><tolerance>0.00000320000003277</tolerance><feedback format="html"><text>&lt;p&gt;That is one order. The 1s could be on other dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.28</text><tolerance>0.0000000000028</tolerance><feedback format="html"><text>&lt;p&gt;The other dice must &lt;em&gt;not&lt;/em&gt; show a 1, and that has a probability too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.028672</text><tolerance>0.0000280000002867</tolerance><feedback format="html"><text>&lt;p&gt;The powers are the wrong way round. The power of p is the number of successes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0286</text><tolerance>0.000000000000286</tolerance><feedback format="html"><text>&lt;p&gt;The powers are the wrong way round. The power of p is the number of successes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0287</text><tolerance>0.000000000000287</tolerance><feedback format="html"><text>&lt;p&gt;The powers are the wrong way round. The power of p is the number of successes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.966656</text><tolerance>0.000344000009667</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X ≤ 3), the cumulative probability. You want a single bar.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.9667</text><tolerance>0.000300000009667</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X ≤ 3), the cumulative probability. You want a single bar.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.008</text><tolerance>0.00000000000008</tolerance><feedback format="html"><text>&lt;p&gt;That is the probability for just 3 dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>11.4688</text><tolerance>0.0312000001147</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;P(X = 3) = C(7, 3) × \((1/5)^3\) × \((4/5)^{4}\), and C(7, 3) = 35.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 1792/15625 (11.469%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The count is binomial. What are n and p?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;One path has 3 successes and 4 failures. How many such paths are there?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 11, exercise 3, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll 12 fair dice, each with faces numbered 1 to 4. Find the probability that exactly 2 of them show a 1.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.232293248177</text><tolerance>0.000293248179323</tolerance><feedback format="html"><text>&lt;p&gt;It is the number of paths, times the probability of each.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.2323</text><tolerance>0.000300000002323</tolerance><feedback format="html"><text>&lt;p&gt;It is the number of paths, times the probability of each.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.00351959466934</text><tolerance>0.000000405330695196</tolerance><feedback format="html"><text>&lt;p&gt;That is one order. The 1s could be on other dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>4.125</text><tolerance>0.00500000004125</tolerance><feedback format="html"><text>&lt;p&gt;The other dice must &lt;em&gt;not&lt;/em&gt; show a 1, and that has a probability too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0000354051589966</text><tolerance>0.00000000515899695405</tolerance><feedback format="html"><text>&lt;p&gt;The powers are the wrong way round. The power of p is the number of successes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0</text><tolerance>0.000000000001</tolerance><feedback format="html"><text>&lt;p&gt;The powers are the wrong way round. The power of p is the number of successes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.390675008297</text><tolerance>0.000324991706907</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X ≤ 2), the cumulative probability. You want a single bar.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.3907</text><tolerance>0.000300000003907</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X ≤ 2), the cumulative probability. You want a single bar.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0625</text><tolerance>0.000000000000625</tolerance><feedback format="html"><text>&lt;p&gt;That is the probability for just 2 dice.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>23.2293248177</text><tolerance>0.0293248179323</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;P(X = 2) = C(12, 2) × \((1/4)^2\) × \((3/4)^{10}\), and C(12, 2) = 66.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 23.229%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The count is binomial. What are n and p?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;One path has 2 successes and 10 failures. How many such paths are there?&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/11 Counting successes/Exercise 4</text></category></question>
<question type="numerical">
<name><text>Lesson 11, exercise 4, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;X ~ B(15, 0.4). Use the table to find the probability that X is at least 4 but fewer than 8.&lt;/p&gt;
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
&lt;td style=&#34;text-align:right&#34;&gt;0.0905&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.2173&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.4032&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.6098&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.7869&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9050&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.696394914988</text><tolerance>0.000394914994964</tolerance><feedback format="html"><text>&lt;p&gt;Take everything up to the last value that you want, less everything before the first.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.6964</text><tolerance>0.000400000006964</tolerance><feedback format="html"><text>&lt;p&gt;Take everything up to the last value that you want, less everything before the first.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.569619111739</text><tolerance>0.000380888266696</tolerance><feedback format="html"><text>&lt;p&gt;“At least 4” includes 4, and you have taken it away.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.5696</text><tolerance>0.000400000005696</tolerance><feedback format="html"><text>&lt;p&gt;“At least 4” includes 4, and you have taken it away.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.814450689442</text><tolerance>0.000450689450145</tolerance><feedback format="html"><text>&lt;p&gt;“Fewer than 8” does not include 8.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.8145</text><tolerance>0.000500000008145</tolerance><feedback format="html"><text>&lt;p&gt;“Fewer than 8” does not include 8.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.687674886193</text><tolerance>0.000325113813877</tolerance><feedback format="html"><text>&lt;p&gt;That leaves out 4 and includes 8. List the values that you want.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.6877</text><tolerance>0.000300000006877</tolerance><feedback format="html"><text>&lt;p&gt;That leaves out 4 and includes 8. List the values that you want.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.78689681739</text><tolerance>0.000103182617869</tolerance><feedback format="html"><text>&lt;p&gt;That still includes the values below 4.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.7869</text><tolerance>0.000100000007869</tolerance><feedback format="html"><text>&lt;p&gt;That still includes the values below 4.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>69.6394914988</text><tolerance>0.0394914994964</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;P(4 ≤ X &amp;lt; 8) = P(X ≤ 7) − P(X ≤ 3) = 0.7869 − 0.0905.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 69.639%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;List the whole numbers that count. Which is the first, and which is the last?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;What you take away must stop just &lt;em&gt;before&lt;/em&gt; the first value that you want.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 11, exercise 4, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;X ~ B(16, 0.45). Use the table to find the probability that X is at least 4 but fewer than 9.&lt;/p&gt;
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
&lt;th style=&#34;text-align:right&#34;&gt;9&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;P(X ≤ k)&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.0281&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.0853&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.1976&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.3660&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.5629&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.7441&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.8759&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.715983214747</text><tolerance>0.0000167852601598</tolerance><feedback format="html"><text>&lt;p&gt;Take everything up to the last value that you want, less everything before the first.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.716</text><tolerance>0.00000000000716</tolerance><feedback format="html"><text>&lt;p&gt;Take everything up to the last value that you want, less everything before the first.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.658799321902</text><tolerance>0.000200678104588</tolerance><feedback format="html"><text>&lt;p&gt;“At least 4” includes 4, and you have taken it away.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.6588</text><tolerance>0.000200000006588</tolerance><feedback format="html"><text>&lt;p&gt;“At least 4” includes 4, and you have taken it away.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.847771702599</text><tolerance>0.000228297409478</tolerance><feedback format="html"><text>&lt;p&gt;“Fewer than 9” does not include 9.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.8478</text><tolerance>0.000200000008478</tolerance><feedback format="html"><text>&lt;p&gt;“Fewer than 9” does not include 9.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.790587809753</text><tolerance>0.000412190254906</tolerance><feedback format="html"><text>&lt;p&gt;That leaves out 4 and includes 9. List the values that you want.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.7906</text><tolerance>0.000400000007906</tolerance><feedback format="html"><text>&lt;p&gt;That leaves out 4 and includes 9. List the values that you want.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.744108510545</text><tolerance>0.000108510552441</tolerance><feedback format="html"><text>&lt;p&gt;That still includes the values below 4.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.7441</text><tolerance>0.000100000007441</tolerance><feedback format="html"><text>&lt;p&gt;That still includes the values below 4.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>71.5983214747</text><tolerance>0.00167852601598</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;P(4 ≤ X &amp;lt; 9) = P(X ≤ 8) − P(X ≤ 3) = 0.7441 − 0.0281.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 71.598%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;List the whole numbers that count. Which is the first, and which is the last?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;What you take away must stop just &lt;em&gt;before&lt;/em&gt; the first value that you want.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 11, exercise 4, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;X ~ B(15, 0.4). Use the table to find the probability that X is at least 5 but fewer than 9.&lt;/p&gt;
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
&lt;td style=&#34;text-align:right&#34;&gt;0.2173&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.4032&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.6098&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.7869&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9050&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9662&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.687674886193</text><tolerance>0.000325113813877</tolerance><feedback format="html"><text>&lt;p&gt;Take everything up to the last value that you want, less everything before the first.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.6877</text><tolerance>0.000300000006877</tolerance><feedback format="html"><text>&lt;p&gt;Take everything up to the last value that you want, less everything before the first.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.501737041429</text><tolerance>0.000262958576017</tolerance><feedback format="html"><text>&lt;p&gt;“At least 5” includes 5, and you have taken it away.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.5018</text><tolerance>0.000200000005018</tolerance><feedback format="html"><text>&lt;p&gt;“At least 5” includes 5, and you have taken it away.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.748888991466</text><tolerance>0.000111008541489</tolerance><feedback format="html"><text>&lt;p&gt;“Fewer than 9” does not include 9.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.7489</text><tolerance>0.000100000007489</tolerance><feedback format="html"><text>&lt;p&gt;“Fewer than 9” does not include 9.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.562951146701</text><tolerance>0.0000488533046295</tolerance><feedback format="html"><text>&lt;p&gt;That leaves out 5 and includes 9. List the values that you want.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.563</text><tolerance>0.00000000000563</tolerance><feedback format="html"><text>&lt;p&gt;That leaves out 5 and includes 9. List the values that you want.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.904952591843</text><tolerance>0.0000474081660495</tolerance><feedback format="html"><text>&lt;p&gt;That still includes the values below 5.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.905</text><tolerance>0.00000000000905</tolerance><feedback format="html"><text>&lt;p&gt;That still includes the values below 5.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>68.7674886193</text><tolerance>0.0325113813877</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;P(5 ≤ X &amp;lt; 9) = P(X ≤ 8) − P(X ≤ 4) = 0.9050 − 0.2173.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 68.767%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;List the whole numbers that count. Which is the first, and which is the last?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;What you take away must stop just &lt;em&gt;before&lt;/em&gt; the first value that you want.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/11 Counting successes/Exercise 5</text></category></question>
<question type="cloze">
<name><text>Lesson 11, exercise 5, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll a fair die with 4 sides 180 times, and X is the number of 1s. Find the mean and the standard deviation of X.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;mean: {1:NUMERICAL:%100%45:0.00000000045#~%0%135:0.00000000135#&amp;lt;p&amp;gt;That counts the other faces.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;standard deviation: {1:NUMERICAL:%100%5.80947501931:0.000524980748095#~%0%33.75:0.0500000003375#&amp;lt;p&amp;gt;That is the variance, npq. One step more gives the standard deviation.&amp;lt;/p&amp;gt;~%0%6.7082039325:0.00179606756708#&amp;lt;p&amp;gt;The variance has a third factor: the probability of failure.&amp;lt;/p&amp;gt;~%0%0.0322748612184:0.0000251387819227#&amp;lt;p&amp;gt;That is the standard error of the &amp;lt;em&amp;gt;share&amp;lt;/em&amp;gt; of 1s. X is their number.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;The mean is np = 180 × 1/4. The variance is npq = 180 × 1/4 × 3/4 = 33.75, and the standard deviation is its square root.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; mean: 45; standard deviation: 5.8095&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;X is binomial. Write down n, p and q.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;standard deviation: 33.75&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the variance, npq. One step more gives the standard deviation.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;standard deviation: 6.7082&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The variance has a third factor: the probability of failure.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;standard deviation: 0.032275&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the standard error of the &lt;em&gt;share&lt;/em&gt; of 1s. X is their number.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;mean: 135&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That counts the other faces.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;The variance is npq, and the standard deviation is its square root.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;standard deviation: 33.75&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the variance, npq. One step more gives the standard deviation.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;standard deviation: 6.7082&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The variance has a third factor: the probability of failure.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;standard deviation: 0.032275&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the standard error of the &lt;em&gt;share&lt;/em&gt; of 1s. X is their number.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;mean: 135&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That counts the other faces.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
</question>
<question type="cloze">
<name><text>Lesson 11, exercise 5, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll a fair die with 4 sides 300 times, and X is the number of 1s. Find the mean and the standard deviation of X.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;mean: {1:NUMERICAL:%100%75:0.00000000075#~%0%225:0.00000000225#&amp;lt;p&amp;gt;That counts the other faces.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;standard deviation: {1:NUMERICAL:%100%7.5:0.000000000075#~%0%56.25:0.0500000005625#&amp;lt;p&amp;gt;That is the variance, npq. One step more gives the standard deviation.&amp;lt;/p&amp;gt;~%0%8.66025403784:0.000254037926603#&amp;lt;p&amp;gt;The variance has a third factor: the probability of failure.&amp;lt;/p&amp;gt;~%0%0.025:0.00000000000025#&amp;lt;p&amp;gt;That is the standard error of the &amp;lt;em&amp;gt;share&amp;lt;/em&amp;gt; of 1s. X is their number.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;The mean is np = 300 × 1/4. The variance is npq = 300 × 1/4 × 3/4 = 56.25, and the standard deviation is its square root.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; mean: 75; standard deviation: 7.5&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;X is binomial. Write down n, p and q.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;standard deviation: 56.25&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the variance, npq. One step more gives the standard deviation.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;standard deviation: 8.6603&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The variance has a third factor: the probability of failure.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;standard deviation: 0.025&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the standard error of the &lt;em&gt;share&lt;/em&gt; of 1s. X is their number.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;mean: 225&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That counts the other faces.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;The variance is npq, and the standard deviation is its square root.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;standard deviation: 56.25&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the variance, npq. One step more gives the standard deviation.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;standard deviation: 8.6603&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The variance has a third factor: the probability of failure.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;standard deviation: 0.025&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the standard error of the &lt;em&gt;share&lt;/em&gt; of 1s. X is their number.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;mean: 225&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That counts the other faces.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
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
<hint format="html"><text>&lt;p&gt;X is binomial. Write down n, p and q.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;standard deviation: 16&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the variance, npq. One step more gives the standard deviation.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;standard deviation: 4.4721&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The variance has a third factor: the probability of failure.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;standard deviation: 0.04&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the standard error of the &lt;em&gt;share&lt;/em&gt; of 1s. X is their number.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;mean: 80&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That counts the other faces.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;The variance is npq, and the standard deviation is its square root.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;standard deviation: 16&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the variance, npq. One step more gives the standard deviation.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;standard deviation: 4.4721&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The variance has a third factor: the probability of failure.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;standard deviation: 0.04&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the standard error of the &lt;em&gt;share&lt;/em&gt; of 1s. X is their number.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;mean: 80&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That counts the other faces.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/11 Counting successes/Exercise 6</text></category></question>
<question type="numerical">
<name><text>Lesson 11, exercise 6, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll a fair die with 12 sides until it shows a 1. X is the number of rolls, including the last. Find P(X ≥ 4).&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.77025462963</text><tolerance>0.000254629637703</tolerance><feedback format="html"><text>&lt;p&gt;A long wait is just a run of failures at the start.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.706066743827</text><tolerance>0.0000667438340607</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X &amp;gt; 4). A first success on roll 4 itself counts too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0641878858025</text><tolerance>0.0000121141981419</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X = 4). Longer waits count too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.293933256173</text><tolerance>0.0000667438299393</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X ≤ 4): the short waits.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.75</text><tolerance>0.0000000000075</tolerance><feedback format="html"><text>&lt;p&gt;You took off p for each roll, but a later roll happens only after failures.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>77.025462963</text><tolerance>0.0254629637703</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;You need at least 4 rolls exactly when the first 3 all fail, which has probability \((11/12)^3\).&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 1331/1728 (77.025%)&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;What must happen on the early rolls for roll 4 to be needed at all?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;It does not matter what roll 4 shows.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 11, exercise 6, variant 2</text></name>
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
<name><text>Lesson 11, exercise 6, variant 3</text></name>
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
<question type="category"><category><text>top/Yahtzee Odds/11 Counting successes/Exercise 7</text></category></question>
<question type="multichoice">
<name><text>Lesson 11, exercise 7, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;Which of these random variables has a binomial distribution?&lt;/p&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="0" format="html"><text>&lt;p&gt;The number of red dice among 8 taken, without replacement, from 8 red and 7 white.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Each die that you take changes the bag, so the trials are not independent.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100" format="html"><text>&lt;p&gt;The number of sixes in 8 rolls of one loaded die.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;The probability of success can be anything, so long as it is the same each time.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The number of rolls of a fair die that it takes to get 8 sixes.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Here the successes are fixed and the trials are counted. It must be the other way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The number of 1s from 8 fair dice, no two of which have the same number of sides.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;The probability of a 1 differs from die to die.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;The loaded die has 8 independent trials, each a six or not, with one probability. The bag&#39;s trials are dependent, the wait has no fixed number of trials, and the mixed dice have different probabilities.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; (b) The number of sixes in 8 rolls of one loaded die.&lt;/p&gt;</text></generalfeedback>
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
<answer fraction="0" format="html"><text>&lt;p&gt;The number of red dice among 5 taken, without replacement, from 8 red and 7 white.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Each die that you take changes the bag, so the trials are not independent.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100" format="html"><text>&lt;p&gt;The number of sixes in 5 rolls of one loaded die.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;The probability of success can be anything, so long as it is the same each time.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The number of rolls of a fair die that it takes to get 5 sixes.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Here the successes are fixed and the trials are counted. It must be the other way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The number of 1s from 5 fair dice, no two of which have the same number of sides.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;The probability of a 1 differs from die to die.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;The loaded die has 5 independent trials, each a six or not, with one probability. The bag&#39;s trials are dependent, the wait has no fixed number of trials, and the mixed dice have different probabilities.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; (b) The number of sixes in 5 rolls of one loaded die.&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Is n fixed? Are there two results? Is p constant? Are the trials independent?&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/11 Counting successes/Exercise 8</text></category></question>
<question type="numerical">
<name><text>Lesson 11, exercise 8, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;A clinic finds that 12% of patients miss their appointments, independently of one another. One morning, 12 patients have appointments. Using a suitable distribution, find the probability that at least 2 of them miss their appointments.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.431412407379</text><tolerance>0.000412407383314</tolerance><feedback format="html"><text>&lt;p&gt;“At least” is quickest through its complement.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.4314</text><tolerance>0.000400000004314</tolerance><feedback format="html"><text>&lt;p&gt;“At least” is quickest through its complement.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.16672507978</text><tolerance>0.000274920221667</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X &amp;gt; 2). “At least 2” includes 2, so do not take it away.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.1667</text><tolerance>0.000300000001667</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X &amp;gt; 2). “At least 2” includes 2, so do not take it away.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.264687327599</text><tolerance>0.000312672403647</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X = 2). Larger numbers count too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.2647</text><tolerance>0.000300000002647</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X = 2). Larger numbers count too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.83327492022</text><tolerance>0.000274920228333</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X ≤ 2): the other tail.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.8333</text><tolerance>0.000300000008333</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X ≤ 2): the other tail.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.647083563201</text><tolerance>0.0000835632074708</tolerance><feedback format="html"><text>&lt;p&gt;X can be 0, when nobody misses. Take that away too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.6471</text><tolerance>0.000100000006471</tolerance><feedback format="html"><text>&lt;p&gt;X can be 0, when nobody misses. Take that away too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>43.1412407379</text><tolerance>0.0412407383314</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;X ~ B(12, 0.12). P(X ≥ 2) = 1 − P(X ≤ 1) = 1 − (0.2157 + 0.3529).&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 43.141%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Define X, and write down its distribution.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;The opposite of “at least 2” has only 2 values. Add their probabilities.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 11, exercise 8, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;A clinic finds that 20% of patients miss their appointments, independently of one another. One morning, 12 patients have appointments. Using a suitable distribution, find the probability that at least 2 of them miss their appointments.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.725122093056</text><tolerance>0.000122093063251</tolerance><feedback format="html"><text>&lt;p&gt;“At least” is quickest through its complement.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.7251</text><tolerance>0.000100000007251</tolerance><feedback format="html"><text>&lt;p&gt;“At least” is quickest through its complement.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.44165425152</text><tolerance>0.000345748484417</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X &amp;gt; 2). “At least 2” includes 2, so do not take it away.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.4417</text><tolerance>0.000300000004417</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X &amp;gt; 2). “At least 2” includes 2, so do not take it away.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.4416</text><tolerance>0.000400000004416</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X &amp;gt; 2). “At least 2” includes 2, so do not take it away.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.283467841536</text><tolerance>0.000467841538835</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X = 2). Larger numbers count too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.2834</text><tolerance>0.000400000002834</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X = 2). Larger numbers count too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.2835</text><tolerance>0.000500000002835</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X = 2). Larger numbers count too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.55834574848</text><tolerance>0.000345748485583</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X ≤ 2): the other tail.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.5583</text><tolerance>0.000300000005583</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X ≤ 2): the other tail.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.5584</text><tolerance>0.000400000005584</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X ≤ 2): the other tail.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.793841569792</text><tolerance>0.000158430215938</tolerance><feedback format="html"><text>&lt;p&gt;X can be 0, when nobody misses. Take that away too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.7938</text><tolerance>0.000200000007938</tolerance><feedback format="html"><text>&lt;p&gt;X can be 0, when nobody misses. Take that away too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>72.5122093056</text><tolerance>0.0122093063251</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;X ~ B(12, 0.2). P(X ≥ 2) = 1 − P(X ≤ 1) = 1 − (0.0687 + 0.2062).&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 72.512%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Define X, and write down its distribution.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;The opposite of “at least 2” has only 2 values. Add their probabilities.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 11, exercise 8, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;A clinic finds that 10% of patients miss their appointments, independently of one another. One morning, 8 patients have appointments. Using a suitable distribution, find the probability that at least 2 of them miss their appointments.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.18689527</text><tolerance>0.000104730001869</tolerance><feedback format="html"><text>&lt;p&gt;“At least” is quickest through its complement.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.1869</text><tolerance>0.000100000001869</tolerance><feedback format="html"><text>&lt;p&gt;“At least” is quickest through its complement.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.03809179</text><tolerance>0.00000821000038092</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X &amp;gt; 2). “At least 2” includes 2, so do not take it away.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0381</text><tolerance>0.000000000000381</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X &amp;gt; 2). “At least 2” includes 2, so do not take it away.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.14880348</text><tolerance>0.000196520001488</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X = 2). Larger numbers count too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.1488</text><tolerance>0.000200000001488</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X = 2). Larger numbers count too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.96190821</text><tolerance>0.0000917900096191</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X ≤ 2): the other tail.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.9619</text><tolerance>0.000100000009619</tolerance><feedback format="html"><text>&lt;p&gt;That is P(X ≤ 2): the other tail.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.61736248</text><tolerance>0.000362480006174</tolerance><feedback format="html"><text>&lt;p&gt;X can be 0, when nobody misses. Take that away too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.6174</text><tolerance>0.000400000006174</tolerance><feedback format="html"><text>&lt;p&gt;X can be 0, when nobody misses. Take that away too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>18.689527</text><tolerance>0.0104730001869</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;X ~ B(8, 0.1). P(X ≥ 2) = 1 − P(X ≤ 1) = 1 − (0.4305 + 0.3826).&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 18.69%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Define X, and write down its distribution.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;The opposite of “at least 2” has only 2 values. Add their probabilities.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/11 Counting successes/Exercise 9</text></category></question>
<question type="numerical">
<name><text>Lesson 11, exercise 9, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;Eggs are packed in boxes of 6. Each egg is cracked with probability 0.1, independently of the others. A box is rejected if it holds more than one cracked egg. An inspector opens 3 boxes. Find the probability that exactly one is rejected.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.268931758217</text><tolerance>0.0000682417856893</tolerance><feedback format="html"><text>&lt;p&gt;The answer from one binomial becomes the p of another.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.268992873621</text><tolerance>0.00000712638168993</tolerance><feedback format="html"><text>&lt;p&gt;The answer from one binomial becomes the p of another.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.268468632</text><tolerance>0.000468632002685</tolerance><feedback format="html"><text>&lt;p&gt;The answer from one binomial becomes the p of another.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.268940489734</text><tolerance>0.0000595102686894</tolerance><feedback format="html"><text>&lt;p&gt;The answer from one binomial becomes the p of another.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.114265</text><tolerance>0.000265000001143</tolerance><feedback format="html"><text>&lt;p&gt;That is for a single box. The inspector opens 3.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.1143</text><tolerance>0.000300000001143</tolerance><feedback format="html"><text>&lt;p&gt;That is for a single box. The inspector opens 3.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0896439194056</text><tolerance>0.0000439194064964</tolerance><feedback format="html"><text>&lt;p&gt;The rejected box could be any of the 3.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.089664291207</text><tolerance>0.0000357087938966</tolerance><feedback format="html"><text>&lt;p&gt;The rejected box could be any of the 3.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.397004703552</text><tolerance>0.00000470355597005</tolerance><feedback format="html"><text>&lt;p&gt;A box with just one cracked egg is accepted.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.396978182568</text><tolerance>0.0000218174359698</tolerance><feedback format="html"><text>&lt;p&gt;A box with just one cracked egg is accepted.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.243</text><tolerance>0.00000000000243</tolerance><feedback format="html"><text>&lt;p&gt;You used the probability for an egg. You need the one for a whole box.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.305117429181</text><tolerance>0.000117429184051</tolerance><feedback format="html"><text>&lt;p&gt;That includes two or more rejected boxes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.305199801207</text><tolerance>0.000199801210052</tolerance><feedback format="html"><text>&lt;p&gt;That includes two or more rejected boxes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>26.8931758217</text><tolerance>0.00682417856893</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;For one box, X ~ B(6, 0.1) and P(X &amp;gt; 1) = 0.11427. The number of rejected boxes is Y ~ B(3, 0.11427), so P(Y = 1) = 3 × 0.11427 × \(0.88573^2\).&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 26.893% or 26.85%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;First think about one box. What is the probability that it is rejected?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Now each &lt;em&gt;box&lt;/em&gt; is a trial, and a rejection is a success.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 11, exercise 9, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;Eggs are packed in boxes of 15. Each egg is cracked with probability 0.1, independently of the others. A box is rejected if it holds more than one cracked egg. An inspector opens 3 boxes. Find the probability that exactly one is rejected.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.40782056022</text><tolerance>0.000179439784078</tolerance><feedback format="html"><text>&lt;p&gt;The answer from one binomial becomes the p of another.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.407795553</text><tolerance>0.000204447004078</tolerance><feedback format="html"><text>&lt;p&gt;The answer from one binomial becomes the p of another.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.407853672687</text><tolerance>0.000146327317079</tolerance><feedback format="html"><text>&lt;p&gt;The answer from one binomial becomes the p of another.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.407818805534</text><tolerance>0.000181194470078</tolerance><feedback format="html"><text>&lt;p&gt;The answer from one binomial becomes the p of another.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.450956981081</text><tolerance>0.0000430189235096</tolerance><feedback format="html"><text>&lt;p&gt;That is for a single box. The inspector opens 3.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.451</text><tolerance>0.00000000000451</tolerance><feedback format="html"><text>&lt;p&gt;That is for a single box. The inspector opens 3.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.4509</text><tolerance>0.000100000004509</tolerance><feedback format="html"><text>&lt;p&gt;That is for a single box. The inspector opens 3.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.13594018674</text><tolerance>0.0000598132613594</tolerance><feedback format="html"><text>&lt;p&gt;The rejected box could be any of the 3.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.135931851</text><tolerance>0.0000681490013593</tolerance><feedback format="html"><text>&lt;p&gt;The rejected box could be any of the 3.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.135951224229</text><tolerance>0.0000487757723595</tolerance><feedback format="html"><text>&lt;p&gt;The rejected box could be any of the 3.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.100989584121</text><tolerance>0.0000104158800099</tolerance><feedback format="html"><text>&lt;p&gt;A box with just one cracked egg is accepted.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.100997155863</text><tolerance>0.00000284413800997</tolerance><feedback format="html"><text>&lt;p&gt;A box with just one cracked egg is accepted.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.243</text><tolerance>0.00000000000243</tolerance><feedback format="html"><text>&lt;p&gt;You used the probability for an egg. You need the one for a whole box.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.834491950116</text><tolerance>0.000491950124345</tolerance><feedback format="html"><text>&lt;p&gt;That includes two or more rejected boxes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.834530851</text><tolerance>0.000469149008345</tolerance><feedback format="html"><text>&lt;p&gt;That includes two or more rejected boxes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.834440414229</text><tolerance>0.000440414237344</tolerance><feedback format="html"><text>&lt;p&gt;That includes two or more rejected boxes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>40.782056022</text><tolerance>0.0179439784078</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;For one box, X ~ B(15, 0.1) and P(X &amp;gt; 1) = 0.45096. The number of rejected boxes is Y ~ B(3, 0.45096), so P(Y = 1) = 3 × 0.45096 × \(0.54904^2\).&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 40.782%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;First think about one box. What is the probability that it is rejected?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Now each &lt;em&gt;box&lt;/em&gt; is a trial, and a rejection is a success.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 11, exercise 9, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;Eggs are packed in boxes of 10. Each egg is cracked with probability 0.05, independently of the others. A box is rejected if it holds more than one cracked egg. An inspector opens 6 boxes. Find the probability that exactly one is rejected.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.329420087185</text><tolerance>0.000420087188294</tolerance><feedback format="html"><text>&lt;p&gt;The answer from one binomial becomes the p of another.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.32934250805</text><tolerance>0.000342508053293</tolerance><feedback format="html"><text>&lt;p&gt;The answer from one binomial becomes the p of another.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.329544664673</text><tolerance>0.000455335330295</tolerance><feedback format="html"><text>&lt;p&gt;The answer from one binomial becomes the p of another.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.329423411447</text><tolerance>0.000423411450294</tolerance><feedback format="html"><text>&lt;p&gt;The answer from one binomial becomes the p of another.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.329419367568</text><tolerance>0.000419367571294</tolerance><feedback format="html"><text>&lt;p&gt;The answer from one binomial becomes the p of another.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0861383558993</text><tolerance>0.0000383559001614</tolerance><feedback format="html"><text>&lt;p&gt;That is for a single box. The inspector opens 6.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0861</text><tolerance>0.000000000000861</tolerance><feedback format="html"><text>&lt;p&gt;That is for a single box. The inspector opens 6.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0862</text><tolerance>0.000000000000862</tolerance><feedback format="html"><text>&lt;p&gt;That is for a single box. The inspector opens 6.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0549033478641</text><tolerance>0.00000334786464903</tolerance><feedback format="html"><text>&lt;p&gt;The rejected box could be any of the 6.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0548904180083</text><tolerance>0.0000095819922489</tolerance><feedback format="html"><text>&lt;p&gt;The rejected box could be any of the 6.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0549241107788</text><tolerance>0.0000241107793492</tolerance><feedback format="html"><text>&lt;p&gt;The rejected box could be any of the 6.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.185251057739</text><tolerance>0.000251057740853</tolerance><feedback format="html"><text>&lt;p&gt;A box with just one cracked egg is accepted.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.18521096769</text><tolerance>0.000210967691852</tolerance><feedback format="html"><text>&lt;p&gt;A box with just one cracked egg is accepted.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.23213428125</text><tolerance>0.000134281252321</tolerance><feedback format="html"><text>&lt;p&gt;You used the probability for an egg. You need the one for a whole box.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.41751774547</text><tolerance>0.000482254534175</tolerance><feedback format="html"><text>&lt;p&gt;That includes two or more rejected boxes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.41737104509</text><tolerance>0.000371045094174</tolerance><feedback format="html"><text>&lt;p&gt;That includes two or more rejected boxes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.417753452092</text><tolerance>0.000246547912178</tolerance><feedback format="html"><text>&lt;p&gt;That includes two or more rejected boxes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>32.9420087185</text><tolerance>0.0420087188294</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;For one box, X ~ B(10, 0.05) and P(X &amp;gt; 1) = 0.08614. The number of rejected boxes is Y ~ B(6, 0.08614), so P(Y = 1) = 6 × 0.08614 × \(0.91386^5\).&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 32.942% or 32.95%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;First think about one box. What is the probability that it is rejected?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Now each &lt;em&gt;box&lt;/em&gt; is a trial, and a rejection is a success.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/11 Counting successes/A harder question</text></category></question>
<question type="numerical">
<name><text>Lesson 11, a harder question, variant 1</text></name>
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
<question type="category"><category><text>top/Yahtzee Odds/12 The bell curve and the test/Exercise 1</text></category></question>
<question type="numerical">
<name><text>Lesson 12, exercise 1, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;The mass of an apple, in grams, is X ~ N(150, 625). Find P(140 &amp;lt; X &amp;lt; 170).&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;z&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;0.03&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;0.40&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;0.80&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1.20&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;Φ(z)&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.5120&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.6554&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.7881&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.8849&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.443566343027</text><tolerance>0.000433656977436</tolerance><feedback format="html"><text>&lt;p&gt;Standardise both ends, and take one area from the other.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.4435</text><tolerance>0.000500000004435</tolerance><feedback format="html"><text>&lt;p&gt;Standardise both ends, and take one area from the other.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.019146778703</text><tolerance>0.0000467787031915</tolerance><feedback format="html"><text>&lt;p&gt;625 is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.02</text><tolerance>0.0000000000002</tolerance><feedback format="html"><text>&lt;p&gt;625 is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.019944787131</text><tolerance>0.0000447871311994</tolerance><feedback format="html"><text>&lt;p&gt;625 is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0192</text><tolerance>0.000000000000192</tolerance><feedback format="html"><text>&lt;p&gt;625 is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.132722859806</text><tolerance>0.000277140195327</tolerance><feedback format="html"><text>&lt;p&gt;The lower end is below the mean, so its z is negative and its Φ is under a half.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.1327</text><tolerance>0.000300000001327</tolerance><feedback format="html"><text>&lt;p&gt;The lower end is below the mean, so its z is negative and its Φ is under a half.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.788144601417</text><tolerance>0.000144601424881</tolerance><feedback format="html"><text>&lt;p&gt;That is everything below 170, including the lightest apples.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.7881</text><tolerance>0.000100000007881</tolerance><feedback format="html"><text>&lt;p&gt;That is everything below 170, including the lightest apples.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.884930329778</text><tolerance>0.0000696702308493</tolerance><feedback format="html"><text>&lt;p&gt;Look up each z on its own, and subtract the two &lt;em&gt;areas&lt;/em&gt;.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.8849</text><tolerance>0.000100000008849</tolerance><feedback format="html"><text>&lt;p&gt;Look up each z on its own, and subtract the two &lt;em&gt;areas&lt;/em&gt;.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>44.3566343027</text><tolerance>0.0433656977436</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;σ = 25, so z runs from −0.4 to 0.8. The area is Φ(0.8) − (1 − Φ(0.4)) = 0.7881 − 0.3446.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 44.357%&lt;/p&gt;</text></generalfeedback>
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
<answer fraction="100"><text>0.81859461412</text><tolerance>0.000405385888186</tolerance><feedback format="html"><text>&lt;p&gt;Standardise both ends, and take one area from the other.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.8185</text><tolerance>0.000500000008185</tolerance><feedback format="html"><text>&lt;p&gt;Standardise both ends, and take one area from the other.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.119087546716</text><tolerance>0.0000875467171909</tolerance><feedback format="html"><text>&lt;p&gt;100 is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.1191</text><tolerance>0.000100000001191</tolerance><feedback format="html"><text>&lt;p&gt;100 is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.135905121983</text><tolerance>0.0000948780183591</tolerance><feedback format="html"><text>&lt;p&gt;The lower end is below the mean, so its z is negative and its Φ is under a half.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.1359</text><tolerance>0.000100000001359</tolerance><feedback format="html"><text>&lt;p&gt;The lower end is below the mean, so its z is negative and its Φ is under a half.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.977249868052</text><tolerance>0.000249868061772</tolerance><feedback format="html"><text>&lt;p&gt;That is everything below 170, including the lightest apples.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.9772</text><tolerance>0.000200000009772</tolerance><feedback format="html"><text>&lt;p&gt;That is everything below 170, including the lightest apples.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.998650101968</text><tolerance>0.000349898041987</tolerance><feedback format="html"><text>&lt;p&gt;Look up each z on its own, and subtract the two &lt;em&gt;areas&lt;/em&gt;.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.9987</text><tolerance>0.000300000009987</tolerance><feedback format="html"><text>&lt;p&gt;Look up each z on its own, and subtract the two &lt;em&gt;areas&lt;/em&gt;.&lt;/p&gt;</text></feedback></answer>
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
<answer fraction="100"><text>0.372078973306</text><tolerance>0.0000789733097208</tolerance><feedback format="html"><text>&lt;p&gt;Standardise both ends, and take one area from the other.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.3721</text><tolerance>0.000100000003721</tolerance><feedback format="html"><text>&lt;p&gt;Standardise both ends, and take one area from the other.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.01994347857</text><tolerance>0.0000434785701994</tolerance><feedback format="html"><text>&lt;p&gt;400 is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.02</text><tolerance>0.0000000000002</tolerance><feedback format="html"><text>&lt;p&gt;400 is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0199427931675</text><tolerance>0.0000427931676994</tolerance><feedback format="html"><text>&lt;p&gt;400 is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0204</text><tolerance>0.000000000000204</tolerance><feedback format="html"><text>&lt;p&gt;400 is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0196</text><tolerance>0.000000000000196</tolerance><feedback format="html"><text>&lt;p&gt;400 is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0203422625548</text><tolerance>0.0000422625550034</tolerance><feedback format="html"><text>&lt;p&gt;400 is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0195446896011</text><tolerance>0.0000446896012954</tolerance><feedback format="html"><text>&lt;p&gt;400 is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.17466632194</text><tolerance>0.000333678061747</tolerance><feedback format="html"><text>&lt;p&gt;The lower end is below the mean, so its z is negative and its Φ is under a half.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.1747</text><tolerance>0.000300000001747</tolerance><feedback format="html"><text>&lt;p&gt;The lower end is below the mean, so its z is negative and its Φ is under a half.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.773372647623</text><tolerance>0.000372647630734</tolerance><feedback format="html"><text>&lt;p&gt;That is everything below 165, including the lightest apples.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.7734</text><tolerance>0.000400000007734</tolerance><feedback format="html"><text>&lt;p&gt;That is everything below 165, including the lightest apples.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.841344746069</text><tolerance>0.000344746077413</tolerance><feedback format="html"><text>&lt;p&gt;Look up each z on its own, and subtract the two &lt;em&gt;areas&lt;/em&gt;.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.8413</text><tolerance>0.000300000008413</tolerance><feedback format="html"><text>&lt;p&gt;Look up each z on its own, and subtract the two &lt;em&gt;areas&lt;/em&gt;.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>37.2078973306</text><tolerance>0.00789733097208</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;σ = 20, so z runs from −0.25 to 0.75. The area is Φ(0.75) − (1 − Φ(0.25)) = 0.7734 − 0.4013.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 37.208%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;The second number in N( , ) is the variance. Find σ, and then z for each end.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Sketch the curve. For the negative z, use Φ(−z) = 1 − Φ(z).&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/12 The bell curve and the test/Exercise 2</text></category></question>
<question type="numerical">
<name><text>Lesson 12, exercise 2, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll a fair die with 4 sides 300 times. Use a normal approximation, with a continuity correction, to estimate the probability of at least 81 ones.&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;z&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;0.73&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;0.80&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;0.87&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;Φ(z)&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.7673&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.7881&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.8078&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.231677574635</text><tolerance>0.000322425367317</tolerance><feedback format="html"><text>&lt;p&gt;The curve has the binomial&#39;s mean and variance, and each bar reaches 0.5 either way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.2327</text><tolerance>0.000300000002327</tolerance><feedback format="html"><text>&lt;p&gt;The curve has the binomial&#39;s mean and variance, and each bar reaches 0.5 either way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.232695092301</text><tolerance>0.000304907701327</tolerance><feedback format="html"><text>&lt;p&gt;The curve has the binomial&#39;s mean and variance, and each bar reaches 0.5 either way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.2318</text><tolerance>0.000200000002318</tolerance><feedback format="html"><text>&lt;p&gt;The curve has the binomial&#39;s mean and variance, and each bar reaches 0.5 either way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.231779214697</text><tolerance>0.000220785305318</tolerance><feedback format="html"><text>&lt;p&gt;The curve has the binomial&#39;s mean and variance, and each bar reaches 0.5 either way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.23177</text><tolerance>0.000230000002318</tolerance><feedback format="html"><text>&lt;p&gt;The curve has the binomial&#39;s mean and variance, and each bar reaches 0.5 either way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.2317</text><tolerance>0.000300000002317</tolerance><feedback format="html"><text>&lt;p&gt;The curve has the binomial&#39;s mean and variance, and each bar reaches 0.5 either way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.231687737523</text><tolerance>0.000312262479317</tolerance><feedback format="html"><text>&lt;p&gt;The curve has the binomial&#39;s mean and variance, and each bar reaches 0.5 either way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.231677</text><tolerance>0.000323000002317</tolerance><feedback format="html"><text>&lt;p&gt;The curve has the binomial&#39;s mean and variance, and each bar reaches 0.5 either way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.231666666667</text><tolerance>0.000333333335317</tolerance><feedback format="html"><text>&lt;p&gt;The curve has the binomial&#39;s mean and variance, and each bar reaches 0.5 either way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.211855398583</text><tolerance>0.000144601419119</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 81 cuts its bar in half.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.2119</text><tolerance>0.000100000002119</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 81 cuts its bar in half.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.193062337142</text><tolerance>0.0000623371439306</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 81.5 leaves out 81, which “at least” includes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.1922</text><tolerance>0.000200000001922</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 81.5 leaves out 81, which “at least” includes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.192150202104</text><tolerance>0.000150202105922</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 81.5 leaves out 81, which “at least” includes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.193</text><tolerance>0.00000000000193</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 81.5 leaves out 81, which “at least” includes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.192971004848</text><tolerance>0.0000289951539297</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 81.5 leaves out 81, which “at least” includes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.19301</text><tolerance>0.0000100000019301</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 81.5 leaves out 81, which “at least” includes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.1931</text><tolerance>0.000100000001931</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 81.5 leaves out 81, which “at least” includes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.193053202725</text><tolerance>0.0000532027269305</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 81.5 leaves out 81, which “at least” includes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.193091</text><tolerance>0.0000910000019309</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 81.5 leaves out 81, which “at least” includes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.461054376789</text><tolerance>0.0000543767936105</tolerance><feedback format="html"><text>&lt;p&gt;npq is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.4602</text><tolerance>0.000200000004602</tolerance><feedback format="html"><text>&lt;p&gt;npq is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.460172162723</text><tolerance>0.000172162727602</tolerance><feedback format="html"><text>&lt;p&gt;npq is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.461</text><tolerance>0.00000000000461</tolerance><feedback format="html"><text>&lt;p&gt;npq is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.460966146684</text><tolerance>0.0000338533206097</tolerance><feedback format="html"><text>&lt;p&gt;npq is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.46098</text><tolerance>0.0000200000046098</tolerance><feedback format="html"><text>&lt;p&gt;npq is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.461045553692</text><tolerance>0.0000455536966105</tolerance><feedback format="html"><text>&lt;p&gt;npq is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.4611</text><tolerance>0.000100000004611</tolerance><feedback format="html"><text>&lt;p&gt;npq is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.461058</text><tolerance>0.0000580000046106</tolerance><feedback format="html"><text>&lt;p&gt;npq is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.461066666667</text><tolerance>0.0000666666716107</tolerance><feedback format="html"><text>&lt;p&gt;npq is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.230128235642</text><tolerance>0.000128235644301</tolerance><feedback format="html"><text>&lt;p&gt;That is the exact binomial probability. The question asks for the estimate that the normal curve gives.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.2301</text><tolerance>0.000100000002301</tolerance><feedback format="html"><text>&lt;p&gt;That is the exact binomial probability. The question asks for the estimate that the normal curve gives.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>23.1677574635</text><tolerance>0.0322425367317</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Use N(75, 56.25), and start at 80.5. Then z = (80.5 − 75) ÷ 7.5 = 0.73, and the area above it is 1 − Φ(0.73).&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 23.168% or 23.27%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Use np for the mean, and npq for the variance.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;You want the whole of the bar for 81. Where does that bar begin?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 12, exercise 2, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll a fair die with 6 sides 240 times. Use a normal approximation, with a continuity correction, to estimate the probability of at least 48 ones.&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;z&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1.30&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1.39&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1.47&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;Φ(z)&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9032&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9177&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9292&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.0969654261412</text><tolerance>0.0000345738597697</tolerance><feedback format="html"><text>&lt;p&gt;The curve has the binomial&#39;s mean and variance, and each bar reaches 0.5 either way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.0968</text><tolerance>0.000000000000968</tolerance><feedback format="html"><text>&lt;p&gt;The curve has the binomial&#39;s mean and variance, and each bar reaches 0.5 either way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.0968004845856</text><tolerance>0.000000484586568005</tolerance><feedback format="html"><text>&lt;p&gt;The curve has the binomial&#39;s mean and variance, and each bar reaches 0.5 either way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.097</text><tolerance>0.00000000000097</tolerance><feedback format="html"><text>&lt;p&gt;The curve has the binomial&#39;s mean and variance, and each bar reaches 0.5 either way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.0969719645869</text><tolerance>0.0000280354140697</tolerance><feedback format="html"><text>&lt;p&gt;The curve has the binomial&#39;s mean and variance, and each bar reaches 0.5 either way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.09697</text><tolerance>0.0000300000009697</tolerance><feedback format="html"><text>&lt;p&gt;The curve has the binomial&#39;s mean and variance, and each bar reaches 0.5 either way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.0969635220349</text><tolerance>0.0000364779660696</tolerance><feedback format="html"><text>&lt;p&gt;The curve has the binomial&#39;s mean and variance, and each bar reaches 0.5 either way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.0969846250393</text><tolerance>0.0000153749616698</tolerance><feedback format="html"><text>&lt;p&gt;The curve has the binomial&#39;s mean and variance, and each bar reaches 0.5 either way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.0969891248445</text><tolerance>0.0000108751564699</tolerance><feedback format="html"><text>&lt;p&gt;The curve has the binomial&#39;s mean and variance, and each bar reaches 0.5 either way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.096987</text><tolerance>0.0000130000009699</tolerance><feedback format="html"><text>&lt;p&gt;The curve has the binomial&#39;s mean and variance, and each bar reaches 0.5 either way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.0969825424315</text><tolerance>0.0000174575694698</tolerance><feedback format="html"><text>&lt;p&gt;The curve has the binomial&#39;s mean and variance, and each bar reaches 0.5 either way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0829283301715</text><tolerance>0.0000283301723293</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 48 cuts its bar in half.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0823</text><tolerance>0.000000000000823</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 48 cuts its bar in half.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0822644386777</text><tolerance>0.0000355613231226</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 48 cuts its bar in half.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0829</text><tolerance>0.000000000000829</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 48 cuts its bar in half.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0828734517451</text><tolerance>0.0000265482557287</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 48 cuts its bar in half.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0829345391191</text><tolerance>0.0000345391199293</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 48 cuts its bar in half.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.083</text><tolerance>0.00000000000083</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 48 cuts its bar in half.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.08296</text><tolerance>0.0000400000008296</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 48 cuts its bar in half.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0829539030918</text><tolerance>0.0000460969090295</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 48 cuts its bar in half.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0704776095722</text><tolerance>0.0000223904285048</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 48.5 leaves out 48, which “at least” includes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0708</text><tolerance>0.000000000000708</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 48.5 leaves out 48, which “at least” includes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0707808769917</text><tolerance>0.0000191230090078</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 48.5 leaves out 48, which “at least” includes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0705</text><tolerance>0.000000000000705</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 48.5 leaves out 48, which “at least” includes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0705104387879</text><tolerance>0.0000104387886051</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 48.5 leaves out 48, which “at least” includes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.07052</text><tolerance>0.0000200000007052</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 48.5 leaves out 48, which “at least” includes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0704834387133</text><tolerance>0.0000165612874048</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 48.5 leaves out 48, which “at least” includes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.070492</text><tolerance>0.00000800000070492</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 48.5 leaves out 48, which “at least” includes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0704776095721</text><tolerance>0.0000223904286048</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 48.5 leaves out 48, which “at least” includes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0704859538992</text><tolerance>0.0000140461015049</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 48.5 leaves out 48, which “at least” includes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.410989637131</text><tolerance>0.0000103628731099</tolerance><feedback format="html"><text>&lt;p&gt;npq is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.409</text><tolerance>0.00000000000409</tolerance><feedback format="html"><text>&lt;p&gt;npq is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.4129</text><tolerance>0.000100000004129</tolerance><feedback format="html"><text>&lt;p&gt;npq is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.409045884858</text><tolerance>0.0000458848620905</tolerance><feedback format="html"><text>&lt;p&gt;npq is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.412935577352</text><tolerance>0.0000644226521294</tolerance><feedback format="html"><text>&lt;p&gt;npq is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.411</text><tolerance>0.00000000000411</tolerance><feedback format="html"><text>&lt;p&gt;npq is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.41095</text><tolerance>0.0000500000041095</tolerance><feedback format="html"><text>&lt;p&gt;npq is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0989561044602</text><tolerance>0.0000438955407896</tolerance><feedback format="html"><text>&lt;p&gt;That is the exact binomial probability. The question asks for the estimate that the normal curve gives.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.099</text><tolerance>0.00000000000099</tolerance><feedback format="html"><text>&lt;p&gt;That is the exact binomial probability. The question asks for the estimate that the normal curve gives.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>9.69654261412</text><tolerance>0.00345738597697</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Use N(40, 33.33), and start at 47.5. Then z = (47.5 − 40) ÷ 5.774 = 1.30, and the area above it is 1 − Φ(1.30).&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 9.6965% or 9.68%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Use np for the mean, and npq for the variance.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;You want the whole of the bar for 48. Where does that bar begin?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 12, exercise 2, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;You roll a fair die with 4 sides 120 times. Use a normal approximation, with a continuity correction, to estimate the probability of at least 36 ones.&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;z&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1.16&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1.26&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1.37&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;Φ(z)&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.8770&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.8962&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9147&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.123125849846</text><tolerance>0.000125849847231</tolerance><feedback format="html"><text>&lt;p&gt;The curve has the binomial&#39;s mean and variance, and each bar reaches 0.5 either way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.123</text><tolerance>0.00000000000123</tolerance><feedback format="html"><text>&lt;p&gt;The curve has the binomial&#39;s mean and variance, and each bar reaches 0.5 either way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.123024403051</text><tolerance>0.0000244030522302</tolerance><feedback format="html"><text>&lt;p&gt;The curve has the binomial&#39;s mean and variance, and each bar reaches 0.5 either way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.1231</text><tolerance>0.000100000001231</tolerance><feedback format="html"><text>&lt;p&gt;The curve has the binomial&#39;s mean and variance, and each bar reaches 0.5 either way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.123126218265</text><tolerance>0.000126218266231</tolerance><feedback format="html"><text>&lt;p&gt;The curve has the binomial&#39;s mean and variance, and each bar reaches 0.5 either way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.123105</text><tolerance>0.000105000001231</tolerance><feedback format="html"><text>&lt;p&gt;The curve has the binomial&#39;s mean and variance, and each bar reaches 0.5 either way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.123104620167</text><tolerance>0.000104620168231</tolerance><feedback format="html"><text>&lt;p&gt;The curve has the binomial&#39;s mean and variance, and each bar reaches 0.5 either way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.123105111927</text><tolerance>0.000105111928231</tolerance><feedback format="html"><text>&lt;p&gt;The curve has the binomial&#39;s mean and variance, and each bar reaches 0.5 either way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.123105850499</text><tolerance>0.000105850500231</tolerance><feedback format="html"><text>&lt;p&gt;The curve has the binomial&#39;s mean and variance, and each bar reaches 0.5 either way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.123084</text><tolerance>0.0000840000012308</tolerance><feedback format="html"><text>&lt;p&gt;The curve has the binomial&#39;s mean and variance, and each bar reaches 0.5 either way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.123083238457</text><tolerance>0.0000832384582308</tolerance><feedback format="html"><text>&lt;p&gt;The curve has the binomial&#39;s mean and variance, and each bar reaches 0.5 either way.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.102951605366</text><tolerance>0.0000483946350295</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 36 cuts its bar in half.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.1038</text><tolerance>0.000200000001038</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 36 cuts its bar in half.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.103834681121</text><tolerance>0.000165318880038</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 36 cuts its bar in half.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.1029</text><tolerance>0.000100000001029</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 36 cuts its bar in half.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.102935663935</text><tolerance>0.0000643360660294</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 36 cuts its bar in half.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.103</text><tolerance>0.00000000000103</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 36 cuts its bar in half.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.102953588684</text><tolerance>0.0000464113170295</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 36 cuts its bar in half.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.102918</text><tolerance>0.0000820000010292</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 36 cuts its bar in half.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.102916008468</text><tolerance>0.0000839915330292</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 36 cuts its bar in half.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0852934664357</text><tolerance>0.00000653356515293</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 36.5 leaves out 36, which “at least” includes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0853</text><tolerance>0.000000000000853</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 36.5 leaves out 36, which “at least” includes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.085343450822</text><tolerance>0.0000434508228534</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 36.5 leaves out 36, which “at least” includes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.085296636535</text><tolerance>0.00000336346585297</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 36.5 leaves out 36, which “at least” includes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.085255</text><tolerance>0.0000450000008526</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 36.5 leaves out 36, which “at least” includes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0852934664358</text><tolerance>0.00000653356505293</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 36.5 leaves out 36, which “at least” includes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0852519520891</text><tolerance>0.0000480479117525</tolerance><feedback format="html"><text>&lt;p&gt;Starting at 36.5 leaves out 36, which “at least” includes.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.403443311926</text><tolerance>0.000443311930034</tolerance><feedback format="html"><text>&lt;p&gt;npq is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.4052</text><tolerance>0.000200000004052</tolerance><feedback format="html"><text>&lt;p&gt;npq is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.405165128302</text><tolerance>0.000165128306052</tolerance><feedback format="html"><text>&lt;p&gt;npq is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.4036</text><tolerance>0.000400000004036</tolerance><feedback format="html"><text>&lt;p&gt;npq is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.403615409959</text><tolerance>0.000384590045036</tolerance><feedback format="html"><text>&lt;p&gt;npq is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.40364</text><tolerance>0.000360000004036</tolerance><feedback format="html"><text>&lt;p&gt;npq is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.4035</text><tolerance>0.000500000004035</tolerance><feedback format="html"><text>&lt;p&gt;npq is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.403460520888</text><tolerance>0.000460520892035</tolerance><feedback format="html"><text>&lt;p&gt;npq is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.403484</text><tolerance>0.000484000004035</tolerance><feedback format="html"><text>&lt;p&gt;npq is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.4034</text><tolerance>0.000400000004034</tolerance><feedback format="html"><text>&lt;p&gt;npq is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.403466666667</text><tolerance>0.000466666671035</tolerance><feedback format="html"><text>&lt;p&gt;npq is the variance. Divide by its square root.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.12414593889</text><tolerance>0.000145938891241</tolerance><feedback format="html"><text>&lt;p&gt;That is the exact binomial probability. The question asks for the estimate that the normal curve gives.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.1241</text><tolerance>0.000100000001241</tolerance><feedback format="html"><text>&lt;p&gt;That is the exact binomial probability. The question asks for the estimate that the normal curve gives.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>12.3125849846</text><tolerance>0.0125849847231</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Use N(30, 22.5), and start at 35.5. Then z = (35.5 − 30) ÷ 4.743 = 1.16, and the area above it is 1 − Φ(1.16).&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 12.313%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Use np for the mean, and npq for the variance.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;You want the whole of the bar for 36. Where does that bar begin?&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/12 The bell curve and the test/Exercise 3</text></category></question>
<question type="cloze">
<name><text>Lesson 12, exercise 3, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;A die shows a six on 36 of 200 rolls. Find an approximate 95% confidence interval for its probability of a six. Use z = 1.96.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;lower limit: {1:NUMERICAL:%100%0.126754335388:0.000245664613268#~%0%0.152833844586:0.000166155415528#&amp;lt;p&amp;gt;One standard error each way gives only 68% confidence. Multiply it by z.&amp;lt;/p&amp;gt;~%0%0.17855352:0.000446480001786#&amp;lt;p&amp;gt;That interval is far too narrow. The standard error has a square root.&amp;lt;/p&amp;gt;~%0%0.233245664612:0.000245664614332#&amp;lt;p&amp;gt;The lower limit is the smaller of the two.&amp;lt;/p&amp;gt;~%0%0.1212:0.000200000001212#&amp;lt;p&amp;gt;Under the root, multiply the share of sixes by the share of other faces.&amp;lt;/p&amp;gt;~%0%12.6754335388:0.0245664613268#&amp;lt;p&amp;gt;That looks like a percentage. Divide it by 100.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;upper limit: {1:NUMERICAL:%100%0.233245664612:0.000245664614332#~%0%0.207166155414:0.000166155416072#&amp;lt;p&amp;gt;One standard error each way gives only 68% confidence. Multiply it by z.&amp;lt;/p&amp;gt;~%0%0.18144648:0.000446480001814#&amp;lt;p&amp;gt;That interval is far too narrow. The standard error has a square root.&amp;lt;/p&amp;gt;~%0%0.126754335388:0.000245664613268#&amp;lt;p&amp;gt;The lower limit is the smaller of the two.&amp;lt;/p&amp;gt;~%0%0.2388:0.000200000002388#&amp;lt;p&amp;gt;Under the root, multiply the share of sixes by the share of other faces.&amp;lt;/p&amp;gt;~%0%23.3245664612:0.0245664614332#&amp;lt;p&amp;gt;That looks like a percentage. Divide it by 100.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;The estimate is 0.18, with standard error √(0.18 × 0.82 ÷ 200) = 0.02717. The limits are 0.18 ± 1.96 × 0.02717.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; lower limit: 12.675%; upper limit: 23.325%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Start with the sample proportion. Use it in the standard error too.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;lower limit: 15.283%; upper limit: 20.717%&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;One standard error each way gives only 68% confidence. Multiply it by z.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;lower limit: 17.855%; upper limit: 18.145%&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That interval is far too narrow. The standard error has a square root.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;lower limit: 23.325%; upper limit: 12.675%&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The lower limit is the smaller of the two.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;lower limit: 12.12%; upper limit: 23.88%&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Under the root, multiply the share of sixes by the share of other faces.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;Go 1.96 standard errors down from the estimate, and the same distance up.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;lower limit: 15.283%; upper limit: 20.717%&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;One standard error each way gives only 68% confidence. Multiply it by z.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;lower limit: 17.855%; upper limit: 18.145%&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That interval is far too narrow. The standard error has a square root.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;lower limit: 23.325%; upper limit: 12.675%&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The lower limit is the smaller of the two.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;lower limit: 12.12%; upper limit: 23.88%&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Under the root, multiply the share of sixes by the share of other faces.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
</question>
<question type="cloze">
<name><text>Lesson 12, exercise 3, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;A die shows a six on 64 of 200 rolls. Find an approximate 95% confidence interval for its probability of a six. Use z = 1.96.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;lower limit: {1:NUMERICAL:%100%0.25534970379:0.000349703792553#~%0%0.287015154995:0.0000151549978702#&amp;lt;p&amp;gt;One standard error each way gives only 68% confidence. Multiply it by z.&amp;lt;/p&amp;gt;~%0%0.31786752:0.000132480003179#&amp;lt;p&amp;gt;That interval is far too narrow. The standard error has a square root.&amp;lt;/p&amp;gt;~%0%0.38465029621:0.000349703793847#&amp;lt;p&amp;gt;The lower limit is the smaller of the two.&amp;lt;/p&amp;gt;~%0%0.2416:0.000400000002416#&amp;lt;p&amp;gt;Under the root, multiply the share of sixes by the share of other faces.&amp;lt;/p&amp;gt;~%0%25.534970379:0.0349703792553#&amp;lt;p&amp;gt;That looks like a percentage. Divide it by 100.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;upper limit: {1:NUMERICAL:%100%0.38465029621:0.000349703793847#~%0%0.352984845005:0.0000151549985298#&amp;lt;p&amp;gt;One standard error each way gives only 68% confidence. Multiply it by z.&amp;lt;/p&amp;gt;~%0%0.32213248:0.000132480003221#&amp;lt;p&amp;gt;That interval is far too narrow. The standard error has a square root.&amp;lt;/p&amp;gt;~%0%0.25534970379:0.000349703792553#&amp;lt;p&amp;gt;The lower limit is the smaller of the two.&amp;lt;/p&amp;gt;~%0%0.3984:0.000400000003984#&amp;lt;p&amp;gt;Under the root, multiply the share of sixes by the share of other faces.&amp;lt;/p&amp;gt;~%0%38.465029621:0.0349703793847#&amp;lt;p&amp;gt;That looks like a percentage. Divide it by 100.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;The estimate is 0.32, with standard error √(0.32 × 0.68 ÷ 200) = 0.03298. The limits are 0.32 ± 1.96 × 0.03298.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; lower limit: 25.535%; upper limit: 38.465%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Start with the sample proportion. Use it in the standard error too.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;lower limit: 28.702%; upper limit: 35.298%&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;One standard error each way gives only 68% confidence. Multiply it by z.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;lower limit: 31.787%; upper limit: 32.213%&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That interval is far too narrow. The standard error has a square root.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;lower limit: 38.465%; upper limit: 25.535%&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The lower limit is the smaller of the two.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;lower limit: 24.16%; upper limit: 39.84%&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Under the root, multiply the share of sixes by the share of other faces.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;Go 1.96 standard errors down from the estimate, and the same distance up.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;lower limit: 28.702%; upper limit: 35.298%&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;One standard error each way gives only 68% confidence. Multiply it by z.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;lower limit: 31.787%; upper limit: 32.213%&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That interval is far too narrow. The standard error has a square root.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;lower limit: 38.465%; upper limit: 25.535%&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The lower limit is the smaller of the two.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;lower limit: 24.16%; upper limit: 39.84%&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Under the root, multiply the share of sixes by the share of other faces.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
</question>
<question type="cloze">
<name><text>Lesson 12, exercise 3, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;A die shows a six on 20 of 100 rolls. Find an approximate 95% confidence interval for its probability of a six. Use z = 1.96.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;lower limit: {1:NUMERICAL:%100%0.1216:0.000400000001216#~%0%0.16:0.0000000000016#&amp;lt;p&amp;gt;One standard error each way gives only 68% confidence. Multiply it by z.&amp;lt;/p&amp;gt;~%0%0.196864:0.000136000001969#&amp;lt;p&amp;gt;That interval is far too narrow. The standard error has a square root.&amp;lt;/p&amp;gt;~%0%0.2784:0.000400000002784#&amp;lt;p&amp;gt;The lower limit is the smaller of the two.&amp;lt;/p&amp;gt;~%0%0.112346135282:0.000346135283123#&amp;lt;p&amp;gt;Under the root, multiply the share of sixes by the share of other faces.&amp;lt;/p&amp;gt;~%0%12.16:0.0400000001216#&amp;lt;p&amp;gt;That looks like a percentage. Divide it by 100.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;upper limit: {1:NUMERICAL:%100%0.2784:0.000400000002784#~%0%0.24:0.0000000000024#&amp;lt;p&amp;gt;One standard error each way gives only 68% confidence. Multiply it by z.&amp;lt;/p&amp;gt;~%0%0.203136:0.000136000002031#&amp;lt;p&amp;gt;That interval is far too narrow. The standard error has a square root.&amp;lt;/p&amp;gt;~%0%0.1216:0.000400000001216#&amp;lt;p&amp;gt;The lower limit is the smaller of the two.&amp;lt;/p&amp;gt;~%0%0.287653864718:0.000346135284877#&amp;lt;p&amp;gt;Under the root, multiply the share of sixes by the share of other faces.&amp;lt;/p&amp;gt;~%0%27.84:0.0400000002784#&amp;lt;p&amp;gt;That looks like a percentage. Divide it by 100.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;The estimate is 0.2, with standard error √(0.2 × 0.8 ÷ 100) = 0.04. The limits are 0.2 ± 1.96 × 0.04.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; lower limit: 12.16%; upper limit: 27.84%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Start with the sample proportion. Use it in the standard error too.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;lower limit: 16%; upper limit: 24%&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;One standard error each way gives only 68% confidence. Multiply it by z.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;lower limit: 19.686%; upper limit: 20.314%&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That interval is far too narrow. The standard error has a square root.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;lower limit: 27.84%; upper limit: 12.16%&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The lower limit is the smaller of the two.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;lower limit: 11.235%; upper limit: 28.765%&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Under the root, multiply the share of sixes by the share of other faces.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;Go 1.96 standard errors down from the estimate, and the same distance up.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;lower limit: 16%; upper limit: 24%&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;One standard error each way gives only 68% confidence. Multiply it by z.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;lower limit: 19.686%; upper limit: 20.314%&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That interval is far too narrow. The standard error has a square root.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;lower limit: 27.84%; upper limit: 12.16%&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The lower limit is the smaller of the two.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;lower limit: 11.235%; upper limit: 28.765%&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Under the root, multiply the share of sixes by the share of other faces.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/12 The bell curve and the test/Exercise 4</text></category></question>
<question type="multichoice">
<name><text>Lesson 12, exercise 4, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;From a random sample, a 90% confidence interval for the share of voters who back a plan is 22% to 28%. Which statement is correct?&lt;/p&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="100" format="html"><text>&lt;p&gt;About 90% of intervals made in this way contain the share among all voters.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;The confidence level is the success rate of the method.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;90% of further samples would give a share from 22% to 28%.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Later samples cluster round the true share, and this interval is not centred on it.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The share in this sample is probably, but not certainly, from 22% to 28%.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;The sample&#39;s share is known exactly: it is the middle of the interval.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The share among all voters must be from 22% to 28%.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Some intervals miss, and you cannot tell whether this is one of them.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;The truth is fixed, and the interval varies from sample to sample. In the long run, about 90% of the intervals catch it.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; (a) About 90% of intervals made in this way contain the share among all voters.&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Imagine many samples. What changes from one to the next, and what stays put?&lt;/p&gt;</text></hint>
</question>
<question type="multichoice">
<name><text>Lesson 12, exercise 4, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;From a random sample, a 99% confidence interval for the share of voters who back a plan is 35% to 41%. Which statement is correct?&lt;/p&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="0" format="html"><text>&lt;p&gt;99% of further samples would give a share from 35% to 41%.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Later samples cluster round the true share, and this interval is not centred on it.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The share in this sample is probably, but not certainly, from 35% to 41%.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;The sample&#39;s share is known exactly: it is the middle of the interval.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100" format="html"><text>&lt;p&gt;About 99% of intervals made in this way contain the share among all voters.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;The confidence level is the success rate of the method.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The share among all voters must be from 35% to 41%.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;Some intervals miss, and you cannot tell whether this is one of them.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;The truth is fixed, and the interval varies from sample to sample. In the long run, about 99% of the intervals catch it.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; (c) About 99% of intervals made in this way contain the share among all voters.&lt;/p&gt;</text></generalfeedback>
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
<question type="category"><category><text>top/Yahtzee Odds/12 The bell curve and the test/Exercise 5</text></category></question>
<question type="multichoice">
<name><text>Lesson 12, exercise 5, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;Last year, 60% of a café&#39;s customers ordered tea. The owner suspects that this proportion has risen. She then takes a random sample of 40 customers, and 26 of them order tea. With p as the proportion of all her customers who now order tea, state the hypotheses for her test.&lt;/p&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="0" format="html"><text>&lt;p&gt;H₀: p &amp;gt; 0.6 and H₁: p = 0.6&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;The suspicion goes in H₁. H₀ needs a single value to calculate with.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100" format="html"><text>&lt;p&gt;H₀: p = 0.6 and H₁: p &amp;gt; 0.6&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;H₀ gives p one value, and H₁ is what was suspected before the data came in.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;H₀: p = 0.6 and H₁: p ≠ 0.6&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That tests whether the proportion has changed. Take H₁ from what she suspected, whatever the sample shows.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;H₀: p = 0.6 and H₁: p &amp;lt; 0.6&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That tests whether the proportion has fallen. Take H₁ from what she suspected, whatever the sample shows.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;H₀: p = 0.65 and H₁: p &amp;gt; 0.65&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That value comes from the sample. Hypotheses are about all the customers.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;H₀ keeps last year&#39;s value, 0.6. “Has risen” makes H₁ p &amp;gt; 0.6, so the test is one-tailed.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; (b) H₀: p = 0.6 and H₁: p &amp;gt; 0.6&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;You could write both hypotheses before the sample was taken.&lt;/p&gt;</text></hint>
</question>
<question type="multichoice">
<name><text>Lesson 12, exercise 5, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;Last year, 40% of a café&#39;s customers ordered tea. The owner suspects that this proportion has changed. She then takes a random sample of 40 customers, and 7 of them order tea. With p as the proportion of all her customers who now order tea, state the hypotheses for her test.&lt;/p&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="0" format="html"><text>&lt;p&gt;H₀: p ≠ 0.4 and H₁: p = 0.4&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;The suspicion goes in H₁. H₀ needs a single value to calculate with.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;H₀: p = 0.4 and H₁: p &amp;gt; 0.4&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That tests whether the proportion has risen. Take H₁ from what she suspected, whatever the sample shows.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100" format="html"><text>&lt;p&gt;H₀: p = 0.4 and H₁: p ≠ 0.4&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;H₀ gives p one value, and H₁ is what was suspected before the data came in.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;H₀: p = 0.4 and H₁: p &amp;lt; 0.4&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That tests whether the proportion has fallen. Take H₁ from what she suspected, whatever the sample shows.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;H₀: p = 0.175 and H₁: p ≠ 0.175&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That value comes from the sample. Hypotheses are about all the customers.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;H₀ keeps last year&#39;s value, 0.4. “Has changed” makes H₁ p ≠ 0.4, so the test is two-tailed.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; (c) H₀: p = 0.4 and H₁: p ≠ 0.4&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;You could write both hypotheses before the sample was taken.&lt;/p&gt;</text></hint>
</question>
<question type="multichoice">
<name><text>Lesson 12, exercise 5, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;Last year, 20% of a café&#39;s customers ordered tea. The owner suspects that this proportion has changed. She then takes a random sample of 40 customers, and 7 of them order tea. With p as the proportion of all her customers who now order tea, state the hypotheses for her test.&lt;/p&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="0" format="html"><text>&lt;p&gt;H₀: p ≠ 0.2 and H₁: p = 0.2&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;The suspicion goes in H₁. H₀ needs a single value to calculate with.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;H₀: p = 0.2 and H₁: p &amp;gt; 0.2&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That tests whether the proportion has risen. Take H₁ from what she suspected, whatever the sample shows.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100" format="html"><text>&lt;p&gt;H₀: p = 0.2 and H₁: p ≠ 0.2&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;H₀ gives p one value, and H₁ is what was suspected before the data came in.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;H₀: p = 0.2 and H₁: p &amp;lt; 0.2&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That tests whether the proportion has fallen. Take H₁ from what she suspected, whatever the sample shows.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;H₀: p = 0.175 and H₁: p ≠ 0.175&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That value comes from the sample. Hypotheses are about all the customers.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;H₀ keeps last year&#39;s value, 0.2. “Has changed” makes H₁ p ≠ 0.2, so the test is two-tailed.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; (c) H₀: p = 0.2 and H₁: p ≠ 0.2&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;You could write both hypotheses before the sample was taken.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/12 The bell curve and the test/Exercise 6</text></category></question>
<question type="numerical">
<name><text>Lesson 12, exercise 6, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;X ~ B(25, p) is used to test H₀: p = 0.5 against H₁: p ≠ 0.5, at the 5% significance level. The upper part of the critical region is X ≥ c. Find c, so that this tail is as large as it can be without going over its share of the level. The table is for H₀.&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;k&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;14&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;15&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;16&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;17&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;18&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;19&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;P(X ≤ k)&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.7878&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.8852&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9461&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9784&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9927&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9980&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>18</text><tolerance>0.00000000018</tolerance><feedback format="html"><text>&lt;p&gt;The critical region is the biggest tail that stays within its allowance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>17</text><tolerance>0.00000000017</tolerance><feedback format="html"><text>&lt;p&gt;That tail holds too much. To find P(X ≥ c), take the entry &lt;em&gt;before&lt;/em&gt; c from 1.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>19</text><tolerance>0.00000000019</tolerance><feedback format="html"><text>&lt;p&gt;That tail is small enough, but so is a bigger one.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;The upper tail may hold 0.025. P(X ≥ 17) = 0.0539 is too much, and P(X ≥ 18) = 1 − P(X ≤ 17) = 0.0216 is not.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 18&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Does H₁ have one tail or two? How much probability may the upper tail hold?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;P(X ≥ c) = 1 − P(X ≤ c − 1). Find the smallest c that makes this small enough.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 12, exercise 6, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;X ~ B(20, p) is used to test H₀: p = 0.2 against H₁: p &amp;gt; 0.2, at the 5% significance level. The critical region is X ≥ c. Find c, so that this tail is as large as it can be without going over the level. The table is for H₀.&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;k&lt;/th&gt;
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
&lt;td style=&#34;text-align:left&#34;&gt;P(X ≤ k)&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.8042&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9133&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9679&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9900&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9974&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9994&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>8</text><tolerance>0.00000000008</tolerance><feedback format="html"><text>&lt;p&gt;The critical region is the biggest tail that stays within its allowance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>7</text><tolerance>0.00000000007</tolerance><feedback format="html"><text>&lt;p&gt;That tail holds too much. To find P(X ≥ c), take the entry &lt;em&gt;before&lt;/em&gt; c from 1.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>9</text><tolerance>0.00000000009</tolerance><feedback format="html"><text>&lt;p&gt;That tail is small enough, but so is a bigger one. Or: H₁ has one tail, which gets the whole of the level.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;The upper tail may hold 0.05. P(X ≥ 7) = 0.0867 is too much, and P(X ≥ 8) = 1 − P(X ≤ 7) = 0.0321 is not.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 8&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Does H₁ have one tail or two? How much probability may the upper tail hold?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;P(X ≥ c) = 1 − P(X ≤ c − 1). Find the smallest c that makes this small enough.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 12, exercise 6, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;X ~ B(20, p) is used to test H₀: p = 0.2 against H₁: p ≠ 0.2, at the 10% significance level. The upper part of the critical region is X ≥ c. Find c, so that this tail is as large as it can be without going over its share of the level. The table is for H₀.&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;k&lt;/th&gt;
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
&lt;td style=&#34;text-align:left&#34;&gt;P(X ≤ k)&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.8042&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9133&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9679&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9900&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9974&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9994&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>8</text><tolerance>0.00000000008</tolerance><feedback format="html"><text>&lt;p&gt;The critical region is the biggest tail that stays within its allowance.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>7</text><tolerance>0.00000000007</tolerance><feedback format="html"><text>&lt;p&gt;That tail holds too much. To find P(X ≥ c), take the entry &lt;em&gt;before&lt;/em&gt; c from 1. Or: H₁ has two tails, and each gets only half of the level.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>9</text><tolerance>0.00000000009</tolerance><feedback format="html"><text>&lt;p&gt;That tail is small enough, but so is a bigger one.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;The upper tail may hold 0.05. P(X ≥ 7) = 0.0867 is too much, and P(X ≥ 8) = 1 − P(X ≤ 7) = 0.0321 is not.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 8&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Does H₁ have one tail or two? How much probability may the upper tail hold?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;P(X ≥ c) = 1 − P(X ≤ c − 1). Find the smallest c that makes this small enough.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/12 The bell curve and the test/Exercise 7</text></category></question>
<question type="numerical">
<name><text>Lesson 12, exercise 7, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;A spinner is spun 15 times to test H₀: p = 0.25 against H₁: p &amp;gt; 0.25, where p is its probability of a win. H₀ is rejected if the number of wins, X, is 8 or more. In fact p = 0.4. Find the probability of a Type II error.&lt;/p&gt;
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
&lt;td style=&#34;text-align:right&#34;&gt;0.9434&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9827&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9958&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9992&lt;/td&gt;
&lt;/tr&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;P(X ≤ k) if p = 0.4&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.6098&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.7869&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9050&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9662&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.78689681739</text><tolerance>0.000103182617869</tolerance><feedback format="html"><text>&lt;p&gt;A Type II error is a result outside the critical region, when H₀ is false.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.7869</text><tolerance>0.000100000007869</tolerance><feedback format="html"><text>&lt;p&gt;A Type II error is a result outside the critical region, when H₀ is false.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.21310318261</text><tolerance>0.000103182612131</tolerance><feedback format="html"><text>&lt;p&gt;That is the power: the probability that the test &lt;em&gt;does&lt;/em&gt; reject H₀.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.2131</text><tolerance>0.000100000002131</tolerance><feedback format="html"><text>&lt;p&gt;That is the power: the probability that the test &lt;em&gt;does&lt;/em&gt; reject H₀.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0172998383641</text><tolerance>0.000000161636072998</tolerance><feedback format="html"><text>&lt;p&gt;That is a Type I error: rejecting H₀ when it is true.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0173</text><tolerance>0.000000000000173</tolerance><feedback format="html"><text>&lt;p&gt;That is a Type I error: rejecting H₀ when it is true.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0174</text><tolerance>0.000000000000174</tolerance><feedback format="html"><text>&lt;p&gt;That is a Type I error: rejecting H₀ when it is true.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.904952591843</text><tolerance>0.0000474081660495</tolerance><feedback format="html"><text>&lt;p&gt;With exactly 8 wins H₀ is rejected, which is the right decision here.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.905</text><tolerance>0.00000000000905</tolerance><feedback format="html"><text>&lt;p&gt;With exactly 8 wins H₀ is rejected, which is the right decision here.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.982700161636</text><tolerance>0.000299838373827</tolerance><feedback format="html"><text>&lt;p&gt;That assumes that H₀ is true. A Type II error happens only when it is false.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.9827</text><tolerance>0.000300000009827</tolerance><feedback format="html"><text>&lt;p&gt;That assumes that H₀ is true. A Type II error happens only when it is false.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.9826</text><tolerance>0.000400000009826</tolerance><feedback format="html"><text>&lt;p&gt;That assumes that H₀ is true. A Type II error happens only when it is false.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>78.689681739</text><tolerance>0.0103182617869</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;H₀ is not rejected when X ≤ 7. Really X ~ B(15, 0.4), so read P(X ≤ 7) from that row. Take that from 1, and you have the power.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 78.69%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;In a Type II error, is H₀ rejected? Which values of X lead to that decision?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Use the row for the value that p really has.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 12, exercise 7, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;A spinner is spun 18 times to test H₀: p = 0.25 against H₁: p &amp;gt; 0.25, where p is its probability of a win. H₀ is rejected if the number of wins, X, is 8 or more. In fact p = 0.6. Find the probability of a Type II error.&lt;/p&gt;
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
&lt;td style=&#34;text-align:left&#34;&gt;P(X ≤ k) if p = 0.6&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.0203&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.0576&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.1347&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.2632&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.0576473388097</text><tolerance>0.0000473388102765</tolerance><feedback format="html"><text>&lt;p&gt;A Type II error is a result outside the critical region, when H₀ is false.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.0576</text><tolerance>0.000000000000576</tolerance><feedback format="html"><text>&lt;p&gt;A Type II error is a result outside the critical region, when H₀ is false.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.0577</text><tolerance>0.000000000000577</tolerance><feedback format="html"><text>&lt;p&gt;A Type II error is a result outside the critical region, when H₀ is false.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.94235266119</text><tolerance>0.000352661199424</tolerance><feedback format="html"><text>&lt;p&gt;That is the power: the probability that the test &lt;em&gt;does&lt;/em&gt; reject H₀.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.9424</text><tolerance>0.000400000009424</tolerance><feedback format="html"><text>&lt;p&gt;That is the power: the probability that the test &lt;em&gt;does&lt;/em&gt; reject H₀.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.9423</text><tolerance>0.000300000009423</tolerance><feedback format="html"><text>&lt;p&gt;That is the power: the probability that the test &lt;em&gt;does&lt;/em&gt; reject H₀.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0569479806582</text><tolerance>0.0000479806587695</tolerance><feedback format="html"><text>&lt;p&gt;That is a Type I error: rejecting H₀ when it is true.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0569</text><tolerance>0.000000000000569</tolerance><feedback format="html"><text>&lt;p&gt;That is a Type I error: rejecting H₀ when it is true.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.057</text><tolerance>0.00000000000057</tolerance><feedback format="html"><text>&lt;p&gt;That is a Type I error: rejecting H₀ when it is true.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.134714148373</text><tolerance>0.000285851628347</tolerance><feedback format="html"><text>&lt;p&gt;With exactly 8 wins H₀ is rejected, which is the right decision here.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.1347</text><tolerance>0.000300000001347</tolerance><feedback format="html"><text>&lt;p&gt;With exactly 8 wins H₀ is rejected, which is the right decision here.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.1348</text><tolerance>0.000200000001348</tolerance><feedback format="html"><text>&lt;p&gt;With exactly 8 wins H₀ is rejected, which is the right decision here.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.943052019342</text><tolerance>0.0000520193514305</tolerance><feedback format="html"><text>&lt;p&gt;That assumes that H₀ is true. A Type II error happens only when it is false.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.9431</text><tolerance>0.000100000009431</tolerance><feedback format="html"><text>&lt;p&gt;That assumes that H₀ is true. A Type II error happens only when it is false.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.943</text><tolerance>0.00000000000943</tolerance><feedback format="html"><text>&lt;p&gt;That assumes that H₀ is true. A Type II error happens only when it is false.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>5.76473388097</text><tolerance>0.00473388102765</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;H₀ is not rejected when X ≤ 7. Really X ~ B(18, 0.6), so read P(X ≤ 7) from that row. Take that from 1, and you have the power.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 5.7647% or 5.77%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;In a Type II error, is H₀ rejected? Which values of X lead to that decision?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Use the row for the value that p really has.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 12, exercise 7, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;A spinner is spun 18 times to test H₀: p = 0.25 against H₁: p &amp;gt; 0.25, where p is its probability of a win. H₀ is rejected if the number of wins, X, is 9 or more. In fact p = 0.6. Find the probability of a Type II error.&lt;/p&gt;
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
&lt;td style=&#34;text-align:right&#34;&gt;0.9431&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9807&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9946&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9988&lt;/td&gt;
&lt;/tr&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;P(X ≤ k) if p = 0.6&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.0576&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.1347&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.2632&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.4366&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.134714148373</text><tolerance>0.000285851628347</tolerance><feedback format="html"><text>&lt;p&gt;A Type II error is a result outside the critical region, when H₀ is false.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.1347</text><tolerance>0.000300000001347</tolerance><feedback format="html"><text>&lt;p&gt;A Type II error is a result outside the critical region, when H₀ is false.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.1348</text><tolerance>0.000200000001348</tolerance><feedback format="html"><text>&lt;p&gt;A Type II error is a result outside the critical region, when H₀ is false.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.865285851627</text><tolerance>0.000285851635653</tolerance><feedback format="html"><text>&lt;p&gt;That is the power: the probability that the test &lt;em&gt;does&lt;/em&gt; reject H₀.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.8653</text><tolerance>0.000300000008653</tolerance><feedback format="html"><text>&lt;p&gt;That is the power: the probability that the test &lt;em&gt;does&lt;/em&gt; reject H₀.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.8652</text><tolerance>0.000200000008652</tolerance><feedback format="html"><text>&lt;p&gt;That is the power: the probability that the test &lt;em&gt;does&lt;/em&gt; reject H₀.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0193477795983</text><tolerance>0.0000477795984935</tolerance><feedback format="html"><text>&lt;p&gt;That is a Type I error: rejecting H₀ when it is true.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0193</text><tolerance>0.000000000000193</tolerance><feedback format="html"><text>&lt;p&gt;That is a Type I error: rejecting H₀ when it is true.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0194</text><tolerance>0.000000000000194</tolerance><feedback format="html"><text>&lt;p&gt;That is a Type I error: rejecting H₀ when it is true.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.263158830979</text><tolerance>0.000158830981632</tolerance><feedback format="html"><text>&lt;p&gt;With exactly 9 wins H₀ is rejected, which is the right decision here.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.2632</text><tolerance>0.000200000002632</tolerance><feedback format="html"><text>&lt;p&gt;With exactly 9 wins H₀ is rejected, which is the right decision here.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.980652220402</text><tolerance>0.000347779607807</tolerance><feedback format="html"><text>&lt;p&gt;That assumes that H₀ is true. A Type II error happens only when it is false.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.9807</text><tolerance>0.000300000009807</tolerance><feedback format="html"><text>&lt;p&gt;That assumes that H₀ is true. A Type II error happens only when it is false.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.9806</text><tolerance>0.000400000009806</tolerance><feedback format="html"><text>&lt;p&gt;That assumes that H₀ is true. A Type II error happens only when it is false.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>13.4714148373</text><tolerance>0.0285851628347</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;H₀ is not rejected when X ≤ 8. Really X ~ B(18, 0.6), so read P(X ≤ 8) from that row. Take that from 1, and you have the power.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 13.471%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;In a Type II error, is H₀ rejected? Which values of X lead to that decision?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Use the row for the value that p really has.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/12 The bell curve and the test/Exercise 8</text></category></question>
<question type="multichoice">
<name><text>Lesson 12, exercise 8, variant 1</text></name>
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
<name><text>Lesson 12, exercise 8, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;The usual treatment for an illness cures 35% of patients. A doctor believes that a new treatment cures a higher proportion. It cures 11 of a random sample of 20 patients. Stating your hypotheses, test her belief at the 5% significance level. Which result do you reach? The table is for X ~ B(20, 0.35).&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;k&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;9&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;10&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;11&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;12&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;P(X ≤ k)&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.8782&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9468&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9804&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9940&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="0" format="html"><text>&lt;p&gt;The p-value is 0.0336. Reject H₀: there is enough evidence.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That is P(X = 11). A p-value includes every more extreme result too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The p-value is 0.0336. Do not reject H₀: there is not enough evidence.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That is P(X = 11). A p-value includes every more extreme result too. H₀ is rejected when the p-value is &lt;em&gt;at most&lt;/em&gt; the level.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The p-value is 0.0532. Reject H₀: there is enough evidence.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;H₀ is rejected when the p-value is &lt;em&gt;at most&lt;/em&gt; the level.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100" format="html"><text>&lt;p&gt;The p-value is 0.0532. Do not reject H₀: there is not enough evidence.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;There is not enough evidence, at the 5% level, that the new treatment cures more.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The p-value is 0.0196. Reject H₀: there is enough evidence.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That is P(X &amp;gt; 11), without 11.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The p-value is 0.0196. Do not reject H₀: there is not enough evidence.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That is P(X &amp;gt; 11), without 11. H₀ is rejected when the p-value is &lt;em&gt;at most&lt;/em&gt; the level.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;H₀: p = 0.35 and H₁: p &amp;gt; 0.35. Under H₀, X ~ B(20, 0.35), and P(X ≥ 11) = 1 − 0.9468 = 0.0532, which is above 0.05. There is not enough evidence, at the 5% level, that the new treatment cures more.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; (d) The p-value is 0.0532. Do not reject H₀: there is not enough evidence.&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Write down H₀ and H₁. Which results are at least as extreme as hers?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Find P(X ≥ 11) under H₀, and compare it with the significance level.&lt;/p&gt;</text></hint>
</question>
<question type="multichoice">
<name><text>Lesson 12, exercise 8, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;The usual treatment for an illness cures 40% of patients. A doctor believes that a new treatment cures a higher proportion. It cures 17 of a random sample of 30 patients. Stating your hypotheses, test her belief at the 5% significance level. Which result do you reach? The table is for X ~ B(30, 0.4).&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;k&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;15&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;16&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;17&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;18&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;P(X ≤ k)&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9029&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9519&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9788&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9917&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;</text></questiontext>
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
<answer fraction="0" format="html"><text>&lt;p&gt;The p-value is 0.0269. Reject H₀: there is enough evidence.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That is P(X = 17). A p-value includes every more extreme result too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The p-value is 0.0269. Do not reject H₀: there is not enough evidence.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That is P(X = 17). A p-value includes every more extreme result too. H₀ is rejected when the p-value is &lt;em&gt;at most&lt;/em&gt; the level.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100" format="html"><text>&lt;p&gt;The p-value is 0.0481. Reject H₀: there is enough evidence.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;There is enough evidence, at the 5% level, that the new treatment cures more.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The p-value is 0.0481. Do not reject H₀: there is not enough evidence.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;H₀ is rejected when the p-value is &lt;em&gt;at most&lt;/em&gt; the level.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The p-value is 0.0212. Reject H₀: there is enough evidence.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That is P(X &amp;gt; 17), without 17.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0" format="html"><text>&lt;p&gt;The p-value is 0.0212. Do not reject H₀: there is not enough evidence.&lt;/p&gt;</text><feedback format="html"><text>&lt;p&gt;That is P(X &amp;gt; 17), without 17. H₀ is rejected when the p-value is &lt;em&gt;at most&lt;/em&gt; the level.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;H₀: p = 0.4 and H₁: p &amp;gt; 0.4. Under H₀, X ~ B(30, 0.4), and P(X ≥ 17) = 1 − 0.9519 = 0.0481, which is below 0.05. There is enough evidence, at the 5% level, that the new treatment cures more.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; (c) The p-value is 0.0481. Reject H₀: there is enough evidence.&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Write down H₀ and H₁. Which results are at least as extreme as hers?&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;Find P(X ≥ 17) under H₀, and compare it with the significance level.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/12 The bell curve and the test/Exercise 9</text></category></question>
<question type="numerical">
<name><text>Lesson 12, exercise 9, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;A machine fills bags with flour. Their masses are normally distributed, with standard deviation 10 g, and the mean should be 500 g. A random sample of 25 bags has mean 495.2 g. Test, at the 5% significance level, whether the mean has changed. Give the p-value as your answer.&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;z&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;0.48&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1.00&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1.96&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;2.40&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;Φ(z)&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.6844&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.8413&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9750&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9918&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.0163950718492</text><tolerance>0.00000492815096395</tolerance><feedback format="html"><text>&lt;p&gt;At the 5% level, reject H₀: there is enough evidence that the mean has changed.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.0164</text><tolerance>0.000000000000164</tolerance><feedback format="html"><text>&lt;p&gt;At the 5% level, reject H₀: there is enough evidence that the mean has changed.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0081975359246</text><tolerance>0.00000246407548198</tolerance><feedback format="html"><text>&lt;p&gt;That is one tail. A mean as far &lt;em&gt;above&lt;/em&gt; 500 would be just as extreme.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0082</text><tolerance>0.000000000000082</tolerance><feedback format="html"><text>&lt;p&gt;That is one tail. A mean as far &lt;em&gt;above&lt;/em&gt; 500 would be just as extreme.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.631227393032</text><tolerance>0.000227393038312</tolerance><feedback format="html"><text>&lt;p&gt;10 g is the spread of single bags. A mean of 25 varies much less.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.6312</text><tolerance>0.000200000006312</tolerance><feedback format="html"><text>&lt;p&gt;10 g is the spread of single bags. A mean of 25 varies much less.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.315613696516</text><tolerance>0.000386303487156</tolerance><feedback format="html"><text>&lt;p&gt;Divide by the standard error of the mean, and count both tails.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.3156</text><tolerance>0.000400000003156</tolerance><feedback format="html"><text>&lt;p&gt;Divide by the standard error of the mean, and count both tails.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>-2.4</text><tolerance>0.000000000024</tolerance><feedback format="html"><text>&lt;p&gt;That is z. Now find the area in the tails.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>2.4</text><tolerance>0.000000000024</tolerance><feedback format="html"><text>&lt;p&gt;That is the size of z. Now find the area in the tails.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.991802464075</text><tolerance>0.000197535934918</tolerance><feedback format="html"><text>&lt;p&gt;That is Φ(z). A p-value is the area in the tails.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.9918</text><tolerance>0.000200000009918</tolerance><feedback format="html"><text>&lt;p&gt;That is Φ(z). A p-value is the area in the tails.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1.63950718492</text><tolerance>0.000492815096395</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;H₀: μ = 500 and H₁: μ ≠ 500. The standard error is 10 ÷ √25 = 2, so z = (495.2 − 500) ÷ 2 = −2.40. The p-value is both tails, 2 × (1 − Φ(2.40)). At the 5% level, reject H₀: there is enough evidence that the mean has changed.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 1.6395%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;You are testing a sample &lt;em&gt;mean&lt;/em&gt;, so find its standard error before you find z.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;“Changed” could be either way. How many tails is that?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 12, exercise 9, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;A machine fills bags with flour. Their masses are normally distributed, with standard deviation 10 g, and the mean should be 500 g. A random sample of 25 bags has mean 497 g. Test, at the 5% significance level, whether the mean has changed. Give the p-value as your answer.&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;z&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;0.30&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1.00&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1.50&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1.96&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;Φ(z)&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.6179&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.8413&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9332&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9750&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.133614402538</text><tolerance>0.000385597463336</tolerance><feedback format="html"><text>&lt;p&gt;At the 5% level, do not reject H₀: there is not enough evidence that the mean has changed.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.1336</text><tolerance>0.000400000001336</tolerance><feedback format="html"><text>&lt;p&gt;At the 5% level, do not reject H₀: there is not enough evidence that the mean has changed.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0668072012689</text><tolerance>0.00000720126956807</tolerance><feedback format="html"><text>&lt;p&gt;That is one tail. A mean as far &lt;em&gt;above&lt;/em&gt; 500 would be just as extreme.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.0668</text><tolerance>0.000000000000668</tolerance><feedback format="html"><text>&lt;p&gt;That is one tail. A mean as far &lt;em&gt;above&lt;/em&gt; 500 would be just as extreme.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.764177155622</text><tolerance>0.000177155629642</tolerance><feedback format="html"><text>&lt;p&gt;10 g is the spread of single bags. A mean of 25 varies much less.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.7642</text><tolerance>0.000200000007642</tolerance><feedback format="html"><text>&lt;p&gt;10 g is the spread of single bags. A mean of 25 varies much less.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.382088577811</text><tolerance>0.0000885778148209</tolerance><feedback format="html"><text>&lt;p&gt;Divide by the standard error of the mean, and count both tails.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.3821</text><tolerance>0.000100000003821</tolerance><feedback format="html"><text>&lt;p&gt;Divide by the standard error of the mean, and count both tails.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>-1.5</text><tolerance>0.000000000015</tolerance><feedback format="html"><text>&lt;p&gt;That is z. Now find the area in the tails.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1.5</text><tolerance>0.000000000015</tolerance><feedback format="html"><text>&lt;p&gt;That is the size of z. Now find the area in the tails.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.933192798731</text><tolerance>0.000192798740332</tolerance><feedback format="html"><text>&lt;p&gt;That is Φ(z). A p-value is the area in the tails.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.9332</text><tolerance>0.000200000009332</tolerance><feedback format="html"><text>&lt;p&gt;That is Φ(z). A p-value is the area in the tails.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>13.3614402538</text><tolerance>0.0385597463336</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;H₀: μ = 500 and H₁: μ ≠ 500. The standard error is 10 ÷ √25 = 2, so z = (497 − 500) ÷ 2 = −1.50. The p-value is both tails, 2 × (1 − Φ(1.50)). At the 5% level, do not reject H₀: there is not enough evidence that the mean has changed.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 13.361%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;You are testing a sample &lt;em&gt;mean&lt;/em&gt;, so find its standard error before you find z.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;“Changed” could be either way. How many tails is that?&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 12, exercise 9, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;A machine fills bags with flour. Their masses are normally distributed, with standard deviation 12 g, and the mean should be 500 g. A random sample of 16 bags has mean 496.4 g. Test, at the 5% significance level, whether the mean has changed. Give the p-value as your answer.&lt;/p&gt;
&lt;table class=&#34;table&#34;&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th style=&#34;text-align:left&#34;&gt;z&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;0.30&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1.00&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1.20&lt;/th&gt;
&lt;th style=&#34;text-align:right&#34;&gt;1.96&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td style=&#34;text-align:left&#34;&gt;Φ(z)&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.6179&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.8413&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.8849&lt;/td&gt;
&lt;td style=&#34;text-align:right&#34;&gt;0.9750&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>0.230139340443</text><tolerance>0.000139340445301</tolerance><feedback format="html"><text>&lt;p&gt;At the 5% level, do not reject H₀: there is not enough evidence that the mean has changed.&lt;/p&gt;</text></feedback></answer>
<answer fraction="100"><text>0.2302</text><tolerance>0.000200000002302</tolerance><feedback format="html"><text>&lt;p&gt;At the 5% level, do not reject H₀: there is not enough evidence that the mean has changed.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.115069670222</text><tolerance>0.0000696702231507</tolerance><feedback format="html"><text>&lt;p&gt;That is one tail. A mean as far &lt;em&gt;above&lt;/em&gt; 500 would be just as extreme.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.1151</text><tolerance>0.000100000001151</tolerance><feedback format="html"><text>&lt;p&gt;That is one tail. A mean as far &lt;em&gt;above&lt;/em&gt; 500 would be just as extreme.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.764177155622</text><tolerance>0.000177155629642</tolerance><feedback format="html"><text>&lt;p&gt;12 g is the spread of single bags. A mean of 16 varies much less.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.7642</text><tolerance>0.000200000007642</tolerance><feedback format="html"><text>&lt;p&gt;12 g is the spread of single bags. A mean of 16 varies much less.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.382088577811</text><tolerance>0.0000885778148209</tolerance><feedback format="html"><text>&lt;p&gt;Divide by the standard error of the mean, and count both tails.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.3821</text><tolerance>0.000100000003821</tolerance><feedback format="html"><text>&lt;p&gt;Divide by the standard error of the mean, and count both tails.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>-1.2</text><tolerance>0.000000000012</tolerance><feedback format="html"><text>&lt;p&gt;That is z. Now find the area in the tails.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>1.2</text><tolerance>0.000000000012</tolerance><feedback format="html"><text>&lt;p&gt;That is the size of z. Now find the area in the tails.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.884930329778</text><tolerance>0.0000696702308493</tolerance><feedback format="html"><text>&lt;p&gt;That is Φ(z). A p-value is the area in the tails.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>0.8849</text><tolerance>0.000100000008849</tolerance><feedback format="html"><text>&lt;p&gt;That is Φ(z). A p-value is the area in the tails.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>23.0139340443</text><tolerance>0.0139340445301</tolerance><feedback format="html"><text>&lt;p&gt;That looks like a percentage. Divide it by 100.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;H₀: μ = 500 and H₁: μ ≠ 500. The standard error is 12 ÷ √16 = 3, so z = (496.4 − 500) ÷ 3 = −1.20. The p-value is both tails, 2 × (1 − Φ(1.20)). At the 5% level, do not reject H₀: there is not enough evidence that the mean has changed.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 23.014%&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;You are testing a sample &lt;em&gt;mean&lt;/em&gt;, so find its standard error before you find z.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;“Changed” could be either way. How many tails is that?&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/12 The bell curve and the test/A harder question</text></category></question>
<question type="cloze">
<name><text>Lesson 12, a harder question, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;A theory says that a plant&#39;s flowers are red, pink or white in the ratio 1 : 2 : 1. Of 120 plants, 37 are red, 57 pink and 26 white. Find the chi-squared statistic for a test of the theory, and its degrees of freedom.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;chi-squared: {1:NUMERICAL:%100%2.31666666667:0.00333333335317#~%0%2.09760367655:0.00239632347098#&amp;lt;p&amp;gt;Divide each squared gap by the &amp;lt;em&amp;gt;expected&amp;lt;/em&amp;gt; count.&amp;lt;/p&amp;gt;~%0%74:0.00000000074#&amp;lt;p&amp;gt;Each squared gap must be divided by its expected count.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;degrees of freedom: {1:NUMERICAL:%100%2:0.00000000002#~%0%3:0.00000000003#&amp;lt;p&amp;gt;The total is fixed, so the last count follows from the others.&amp;lt;/p&amp;gt;~%0%119:0.00000000119#&amp;lt;p&amp;gt;Degrees of freedom come from the number of groups, not the number of plants.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;χ² = 49/30 + 9/60 + 16/30. Three groups give 3 − 1 degrees of freedom, so compare it with 5.991. There is not enough evidence, at the 5% level, against the theory.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; chi-squared: 139/60 (2.3167); degrees of freedom: 2&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Share the plants out in the theory&#39;s ratio, to get the expected counts.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;chi-squared: 19170/9139 (2.0976)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Divide each squared gap by the &lt;em&gt;expected&lt;/em&gt; count.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;chi-squared: 74&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Each squared gap must be divided by its expected count.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;degrees of freedom: 3&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The total is fixed, so the last count follows from the others.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;degrees of freedom: 119&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Degrees of freedom come from the number of groups, not the number of plants.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;Add (observed − expected)² ÷ expected. How many counts are free, given the total?&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;chi-squared: 19170/9139 (2.0976)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Divide each squared gap by the &lt;em&gt;expected&lt;/em&gt; count.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;chi-squared: 74&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Each squared gap must be divided by its expected count.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;degrees of freedom: 3&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The total is fixed, so the last count follows from the others.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;degrees of freedom: 119&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Degrees of freedom come from the number of groups, not the number of plants.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
</question>
<question type="cloze">
<name><text>Lesson 12, a harder question, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;A theory says that a plant&#39;s flowers are red, pink or white in the ratio 1 : 2 : 1. Of 160 plants, 47 are red, 77 pink and 36 white. Find the chi-squared statistic for a test of the theory, and its degrees of freedom.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;chi-squared: {1:NUMERICAL:%100%1.7375:0.00250000001738#~%0%1.60388075282:0.00388075283604#&amp;lt;p&amp;gt;Divide each squared gap by the &amp;lt;em&amp;gt;expected&amp;lt;/em&amp;gt; count.&amp;lt;/p&amp;gt;~%0%74:0.00000000074#&amp;lt;p&amp;gt;Each squared gap must be divided by its expected count.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;degrees of freedom: {1:NUMERICAL:%100%2:0.00000000002#~%0%3:0.00000000003#&amp;lt;p&amp;gt;The total is fixed, so the last count follows from the others.&amp;lt;/p&amp;gt;~%0%159:0.00000000159#&amp;lt;p&amp;gt;Degrees of freedom come from the number of groups, not the number of plants.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;χ² = 49/40 + 9/80 + 16/40. Three groups give 3 − 1 degrees of freedom, so compare it with 5.991. There is not enough evidence, at the 5% level, against the theory.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; chi-squared: 1.7375; degrees of freedom: 2&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Share the plants out in the theory&#39;s ratio, to get the expected counts.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;chi-squared: 52240/32571 (1.6039)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Divide each squared gap by the &lt;em&gt;expected&lt;/em&gt; count.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;chi-squared: 74&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Each squared gap must be divided by its expected count.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;degrees of freedom: 3&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The total is fixed, so the last count follows from the others.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;degrees of freedom: 159&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Degrees of freedom come from the number of groups, not the number of plants.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;Add (observed − expected)² ÷ expected. How many counts are free, given the total?&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;chi-squared: 52240/32571 (1.6039)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Divide each squared gap by the &lt;em&gt;expected&lt;/em&gt; count.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;chi-squared: 74&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Each squared gap must be divided by its expected count.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;degrees of freedom: 3&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The total is fixed, so the last count follows from the others.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;degrees of freedom: 159&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Degrees of freedom come from the number of groups, not the number of plants.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
</question>
<question type="cloze">
<name><text>Lesson 12, a harder question, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;A theory says that a plant&#39;s flowers are red, pink or white in the ratio 1 : 2 : 1. Of 80 plants, 24 are red, 37 pink and 19 white. Find the chi-squared statistic for a test of the theory, and its degrees of freedom.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;chi-squared: {1:NUMERICAL:%100%1.075:0.00500000001075#~%0%0.962541488857:0.000458511152625#&amp;lt;p&amp;gt;Divide each squared gap by the &amp;lt;em&amp;gt;expected&amp;lt;/em&amp;gt; count.&amp;lt;/p&amp;gt;~%0%26:0.00000000026#&amp;lt;p&amp;gt;Each squared gap must be divided by its expected count.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;degrees of freedom: {1:NUMERICAL:%100%2:0.00000000002#~%0%3:0.00000000003#&amp;lt;p&amp;gt;The total is fixed, so the last count follows from the others.&amp;lt;/p&amp;gt;~%0%79:0.00000000079#&amp;lt;p&amp;gt;Degrees of freedom come from the number of groups, not the number of plants.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;χ² = 16/20 + 9/40 + 1/20. Three groups give 3 − 1 degrees of freedom, so compare it with 5.991. There is not enough evidence, at the 5% level, against the theory.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; chi-squared: 1.075; degrees of freedom: 2&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Share the plants out in the theory&#39;s ratio, to get the expected counts.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;chi-squared: 2030/2109 (0.96254)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Divide each squared gap by the &lt;em&gt;expected&lt;/em&gt; count.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;chi-squared: 26&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Each squared gap must be divided by its expected count.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;degrees of freedom: 3&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The total is fixed, so the last count follows from the others.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;degrees of freedom: 79&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Degrees of freedom come from the number of groups, not the number of plants.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;Add (observed − expected)² ÷ expected. How many counts are free, given the total?&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;chi-squared: 2030/2109 (0.96254)&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Divide each squared gap by the &lt;em&gt;expected&lt;/em&gt; count.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;chi-squared: 26&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Each squared gap must be divided by its expected count.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;degrees of freedom: 3&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;The total is fixed, so the last count follows from the others.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;degrees of freedom: 79&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Degrees of freedom come from the number of groups, not the number of plants.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/13 Build a bot/Exercise 1</text></category></question>
<question type="numerical">
<name><text>Lesson 13, exercise 1, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;A bot has 1 1 4 4 4, with a re-roll left and 5 boxes open. It may hold any of the dice (all or none, if it likes), or fill any open box at once. How many different moves has it? Holds that show the same faces count as one.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>17</text><tolerance>0.00000000017</tolerance><feedback format="html"><text>&lt;p&gt;A bot picks one of these moves, and the review compares it with all the rest.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>12</text><tolerance>0.00000000012</tolerance><feedback format="html"><text>&lt;p&gt;Those are the holds. It may also fill a box now.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>37</text><tolerance>0.00000000037</tolerance><feedback format="html"><text>&lt;p&gt;You let each die be held or not. But two dice with one face give the same hold.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>60</text><tolerance>0.0000000006</tolerance><feedback format="html"><text>&lt;p&gt;A move is a hold or a box, never both, so these two counts are not multiplied.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>16</text><tolerance>0.00000000016</tolerance><feedback format="html"><text>&lt;p&gt;You are one short. Holding nothing is a move, and so is holding everything.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Choosing how many to hold of each face gives 3 × 4 = 12 holds. A move is a hold &lt;em&gt;or&lt;/em&gt; a box, so add the 5 boxes.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 17&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Count the holds and the boxes separately.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;For each face, choose how many of its dice to hold. None is a choice too.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 13, exercise 1, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;A bot has 1 1 4 4 4, with a re-roll left and 9 boxes open. It may hold any of the dice (all or none, if it likes), or fill any open box at once. How many different moves has it? Holds that show the same faces count as one.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>21</text><tolerance>0.00000000021</tolerance><feedback format="html"><text>&lt;p&gt;A bot picks one of these moves, and the review compares it with all the rest.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>12</text><tolerance>0.00000000012</tolerance><feedback format="html"><text>&lt;p&gt;Those are the holds. It may also fill a box now.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>41</text><tolerance>0.00000000041</tolerance><feedback format="html"><text>&lt;p&gt;You let each die be held or not. But two dice with one face give the same hold.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>108</text><tolerance>0.00000000108</tolerance><feedback format="html"><text>&lt;p&gt;A move is a hold or a box, never both, so these two counts are not multiplied.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>20</text><tolerance>0.0000000002</tolerance><feedback format="html"><text>&lt;p&gt;You are one short. Holding nothing is a move, and so is holding everything.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Choosing how many to hold of each face gives 3 × 4 = 12 holds. A move is a hold &lt;em&gt;or&lt;/em&gt; a box, so add the 9 boxes.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 21&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Count the holds and the boxes separately.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;For each face, choose how many of its dice to hold. None is a choice too.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 13, exercise 1, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;A bot has 3 3 3 3 5, with a re-roll left and 2 boxes open. It may hold any of the dice (all or none, if it likes), or fill any open box at once. How many different moves has it? Holds that show the same faces count as one.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a whole number, with no commas.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>12</text><tolerance>0.00000000012</tolerance><feedback format="html"><text>&lt;p&gt;A bot picks one of these moves, and the review compares it with all the rest.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>10</text><tolerance>0.0000000001</tolerance><feedback format="html"><text>&lt;p&gt;Those are the holds. It may also fill a box now.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>34</text><tolerance>0.00000000034</tolerance><feedback format="html"><text>&lt;p&gt;You let each die be held or not. But two dice with one face give the same hold.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>20</text><tolerance>0.0000000002</tolerance><feedback format="html"><text>&lt;p&gt;A move is a hold or a box, never both, so these two counts are not multiplied.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>11</text><tolerance>0.00000000011</tolerance><feedback format="html"><text>&lt;p&gt;You are one short. Holding nothing is a move, and so is holding everything.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Choosing how many to hold of each face gives 5 × 2 = 10 holds. A move is a hold &lt;em&gt;or&lt;/em&gt; a box, so add the 2 boxes.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 12&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Count the holds and the boxes separately.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;For each face, choose how many of its dice to hold. None is a choice too.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/13 Build a bot/Exercise 2</text></category></question>
<question type="numerical">
<name><text>Lesson 13, exercise 2, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;Perfect play averages 254.6 points. In 50 games a bot&#39;s scores average 232. Its holds cost 10 points a game, and its boxes cost 7. Use the costs to estimate its true mean.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>237.6</text><tolerance>0.400000002376</tolerance><feedback format="html"><text>&lt;p&gt;The scores fell short of that, so the bot was a little unlucky in these games.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>232</text><tolerance>0.00000000232</tolerance><feedback format="html"><text>&lt;p&gt;That comes from the scores, with all their luck.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>215</text><tolerance>0.00000000215</tolerance><feedback format="html"><text>&lt;p&gt;The bot&#39;s scores have already paid those costs. Start from perfect play.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>249</text><tolerance>0.00000000249</tolerance><feedback format="html"><text>&lt;p&gt;That is what perfect choices might have made of this luck. The bot makes its own.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>244.6</text><tolerance>0.400000002446</tolerance><feedback format="html"><text>&lt;p&gt;The boxes cost points too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>247.6</text><tolerance>0.400000002476</tolerance><feedback format="html"><text>&lt;p&gt;The holds cost points too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Luck averages 0, which leaves 254.6 − 10 − 7.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 237.6&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;A score is perfect play&#39;s mean, less the costs, plus luck.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;What does luck average in the long run? One of the figures is not needed.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 13, exercise 2, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;Perfect play averages 254.6 points. In 50 games a bot&#39;s scores average 205. Its holds cost 18 points a game, and its boxes cost 26. Use the costs to estimate its true mean.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>210.6</text><tolerance>0.400000002106</tolerance><feedback format="html"><text>&lt;p&gt;The scores fell short of that, so the bot was a little unlucky in these games.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>205</text><tolerance>0.00000000205</tolerance><feedback format="html"><text>&lt;p&gt;That comes from the scores, with all their luck.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>161</text><tolerance>0.00000000161</tolerance><feedback format="html"><text>&lt;p&gt;The bot&#39;s scores have already paid those costs. Start from perfect play.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>249</text><tolerance>0.00000000249</tolerance><feedback format="html"><text>&lt;p&gt;That is what perfect choices might have made of this luck. The bot makes its own.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>236.6</text><tolerance>0.400000002366</tolerance><feedback format="html"><text>&lt;p&gt;The boxes cost points too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>228.6</text><tolerance>0.400000002286</tolerance><feedback format="html"><text>&lt;p&gt;The holds cost points too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Luck averages 0, which leaves 254.6 − 18 − 26.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 210.6&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;A score is perfect play&#39;s mean, less the costs, plus luck.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;What does luck average in the long run? One of the figures is not needed.&lt;/p&gt;</text></hint>
</question>
<question type="numerical">
<name><text>Lesson 13, exercise 2, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;Perfect play averages 254.6 points. In 50 games a bot&#39;s scores average 216. Its holds cost 18 points a game, and its boxes cost 15. Use the costs to estimate its true mean.&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;</text></questiontext>
<answer fraction="100"><text>221.6</text><tolerance>0.400000002216</tolerance><feedback format="html"><text>&lt;p&gt;The scores fell short of that, so the bot was a little unlucky in these games.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>216</text><tolerance>0.00000000216</tolerance><feedback format="html"><text>&lt;p&gt;That comes from the scores, with all their luck.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>183</text><tolerance>0.00000000183</tolerance><feedback format="html"><text>&lt;p&gt;The bot&#39;s scores have already paid those costs. Start from perfect play.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>249</text><tolerance>0.00000000249</tolerance><feedback format="html"><text>&lt;p&gt;That is what perfect choices might have made of this luck. The bot makes its own.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>236.6</text><tolerance>0.400000002366</tolerance><feedback format="html"><text>&lt;p&gt;The boxes cost points too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>239.6</text><tolerance>0.400000002396</tolerance><feedback format="html"><text>&lt;p&gt;The holds cost points too.&lt;/p&gt;</text></feedback></answer>
<answer fraction="0"><text>*</text><tolerance>0</tolerance><feedback format="html"><text>&lt;p&gt;Go through your steps again. If you rounded on the way, keep every digit until the last step.&lt;/p&gt;</text></feedback></answer>
<generalfeedback format="html"><text>&lt;p&gt;Luck averages 0, which leaves 254.6 − 18 − 15.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; 221.6&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;A score is perfect play&#39;s mean, less the costs, plus luck.&lt;/p&gt;</text></hint>
<hint format="html"><text>&lt;p&gt;What does luck average in the long run? One of the figures is not needed.&lt;/p&gt;</text></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/13 Build a bot/Exercise 3</text></category></question>
<question type="numerical">
<name><text>Lesson 13, exercise 3, variant 1</text></name>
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
<question type="numerical">
<name><text>Lesson 13, exercise 3, variant 2</text></name>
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
<question type="category"><category><text>top/Yahtzee Odds/13 Build a bot/Exercise 4</text></category></question>
<question type="cloze">
<name><text>Lesson 13, exercise 4, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;In 20 games, a bot broke up a large straight 8 times, at a mean cost of 15 points each time. It held the wrong pair 50 times, at a mean cost of 4. How many points does each kind of mistake cost in one game, on average?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;straight: {1:NUMERICAL:%100%6:0.00000000006#~%0%120:0.0000000012#&amp;lt;p&amp;gt;That is the cost in all the games together. The question asks about one game.&amp;lt;/p&amp;gt;~%0%15:0.00000000015#&amp;lt;p&amp;gt;That is the cost of making it once. How often is it made in a game?&amp;lt;/p&amp;gt;~%0%0.4:0.000000000004#&amp;lt;p&amp;gt;That is how often it happens in a game. Each time has a cost.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;pair: {1:NUMERICAL:%100%10:0.0000000001#~%0%200:0.000000002#&amp;lt;p&amp;gt;That is the cost in all the games together. The question asks about one game.&amp;lt;/p&amp;gt;~%0%4:0.00000000004#&amp;lt;p&amp;gt;That is the cost of making it once. How often is it made in a game?&amp;lt;/p&amp;gt;~%0%2.5:0.000000000025#&amp;lt;p&amp;gt;That is how often it happens in a game. Each time has a cost.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;The straights cost 8 × 15 ÷ 20 in a game, and the pairs cost 50 × 4 ÷ 20.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; straight: 6; pair: 10&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;What did each kind cost in all?&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;straight: 120; pair: 200&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the cost in all the games together. The question asks about one game.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;straight: 15; pair: 4&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the cost of making it once. How often is it made in a game?&lt;/p&gt;&lt;p&gt;&lt;strong&gt;straight: 0.4; pair: 2.5&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is how often it happens in a game. Each time has a cost.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;Share that total among the games.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;straight: 120; pair: 200&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the cost in all the games together. The question asks about one game.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;straight: 15; pair: 4&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the cost of making it once. How often is it made in a game?&lt;/p&gt;&lt;p&gt;&lt;strong&gt;straight: 0.4; pair: 2.5&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is how often it happens in a game. Each time has a cost.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
</question>
<question type="cloze">
<name><text>Lesson 13, exercise 4, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;In 20 games, a bot broke up a large straight 8 times, at a mean cost of 15 points each time. It held the wrong pair 60 times, at a mean cost of 4. How many points does each kind of mistake cost in one game, on average?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;straight: {1:NUMERICAL:%100%6:0.00000000006#~%0%120:0.0000000012#&amp;lt;p&amp;gt;That is the cost in all the games together. The question asks about one game.&amp;lt;/p&amp;gt;~%0%15:0.00000000015#&amp;lt;p&amp;gt;That is the cost of making it once. How often is it made in a game?&amp;lt;/p&amp;gt;~%0%0.4:0.000000000004#&amp;lt;p&amp;gt;That is how often it happens in a game. Each time has a cost.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;pair: {1:NUMERICAL:%100%12:0.00000000012#~%0%240:0.0000000024#&amp;lt;p&amp;gt;That is the cost in all the games together. The question asks about one game.&amp;lt;/p&amp;gt;~%0%4:0.00000000004#&amp;lt;p&amp;gt;That is the cost of making it once. How often is it made in a game?&amp;lt;/p&amp;gt;~%0%3:0.00000000003#&amp;lt;p&amp;gt;That is how often it happens in a game. Each time has a cost.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;The straights cost 8 × 15 ÷ 20 in a game, and the pairs cost 60 × 4 ÷ 20.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; straight: 6; pair: 12&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;What did each kind cost in all?&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;straight: 120; pair: 240&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the cost in all the games together. The question asks about one game.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;straight: 15; pair: 4&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the cost of making it once. How often is it made in a game?&lt;/p&gt;&lt;p&gt;&lt;strong&gt;straight: 0.4; pair: 3&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is how often it happens in a game. Each time has a cost.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;Share that total among the games.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;straight: 120; pair: 240&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the cost in all the games together. The question asks about one game.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;straight: 15; pair: 4&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the cost of making it once. How often is it made in a game?&lt;/p&gt;&lt;p&gt;&lt;strong&gt;straight: 0.4; pair: 3&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is how often it happens in a game. Each time has a cost.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
</question>
<question type="cloze">
<name><text>Lesson 13, exercise 4, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;In 20 games, a bot broke up a large straight 4 times, at a mean cost of 15 points each time. It held the wrong pair 30 times, at a mean cost of 4. How many points does each kind of mistake cost in one game, on average?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;straight: {1:NUMERICAL:%100%3:0.00000000003#~%0%60:0.0000000006#&amp;lt;p&amp;gt;That is the cost in all the games together. The question asks about one game.&amp;lt;/p&amp;gt;~%0%15:0.00000000015#&amp;lt;p&amp;gt;That is the cost of making it once. How often is it made in a game?&amp;lt;/p&amp;gt;~%0%0.2:0.000000000002#&amp;lt;p&amp;gt;That is how often it happens in a game. Each time has a cost.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;pair: {1:NUMERICAL:%100%6:0.00000000006#~%0%120:0.0000000012#&amp;lt;p&amp;gt;That is the cost in all the games together. The question asks about one game.&amp;lt;/p&amp;gt;~%0%4:0.00000000004#&amp;lt;p&amp;gt;That is the cost of making it once. How often is it made in a game?&amp;lt;/p&amp;gt;~%0%1.5:0.000000000015#&amp;lt;p&amp;gt;That is how often it happens in a game. Each time has a cost.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;The straights cost 4 × 15 ÷ 20 in a game, and the pairs cost 30 × 4 ÷ 20.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; straight: 3; pair: 6&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;What did each kind cost in all?&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;straight: 60; pair: 120&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the cost in all the games together. The question asks about one game.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;straight: 15; pair: 4&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the cost of making it once. How often is it made in a game?&lt;/p&gt;&lt;p&gt;&lt;strong&gt;straight: 0.2; pair: 1.5&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is how often it happens in a game. Each time has a cost.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;Share that total among the games.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;straight: 60; pair: 120&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the cost in all the games together. The question asks about one game.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;straight: 15; pair: 4&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is the cost of making it once. How often is it made in a game?&lt;/p&gt;&lt;p&gt;&lt;strong&gt;straight: 0.2; pair: 1.5&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;That is how often it happens in a game. Each time has a cost.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
</question>
<question type="category"><category><text>top/Yahtzee Odds/13 Build a bot/Exercise 5</text></category></question>
<question type="cloze">
<name><text>Lesson 13, exercise 5, variant 1</text></name>
<questiontext format="html"><text>&lt;p&gt;A turn ends with 1 3 4 4 4. Three boxes are open, and their usual points are: fours 8, three of a kind 15, chance 23. A box&#39;s &lt;em&gt;gain&lt;/em&gt; is its points now, less its usual points. What is each box&#39;s gain?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;fours: {1:NUMERICAL:%100%4:0.00000000004#~%0%12:0.00000000012#&amp;lt;p&amp;gt;Those are the points now. Take off the usual ones.&amp;lt;/p&amp;gt;~%0%-4:0.00000000004#&amp;lt;p&amp;gt;A gain is positive when the hand beats the usual points. Check your signs.&amp;lt;/p&amp;gt;~%0%20:0.0000000002#&amp;lt;p&amp;gt;Filling a box gives up its usual points, so they count against it.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;three of a kind: {1:NUMERICAL:%100%1:0.00000000001#~%0%16:0.00000000016#&amp;lt;p&amp;gt;Those are the points now. Take off the usual ones.&amp;lt;/p&amp;gt;~%0%-1:0.00000000001#&amp;lt;p&amp;gt;A gain is positive when the hand beats the usual points. Check your signs.&amp;lt;/p&amp;gt;~%0%31:0.00000000031#&amp;lt;p&amp;gt;Filling a box gives up its usual points, so they count against it.&amp;lt;/p&amp;gt;~%0%-3:0.00000000003#&amp;lt;p&amp;gt;Three of a kind scores all five dice, not just the three that match.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;chance: {1:NUMERICAL:%100%-7:0.00000000007#~%0%16:0.00000000016#&amp;lt;p&amp;gt;Those are the points now. Take off the usual ones.&amp;lt;/p&amp;gt;~%0%7:0.00000000007#&amp;lt;p&amp;gt;A gain is positive when the hand beats the usual points. Check your signs.&amp;lt;/p&amp;gt;~%0%39:0.00000000039#&amp;lt;p&amp;gt;Filling a box gives up its usual points, so they count against it.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;fours: 12 − 8; three of a kind: 16 − 15; chance: 16 − 23.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; fours: 4; three of a kind: 1; chance: -7&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Score the hand in each box. Three of a kind and chance add up all five dice.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;fours: 12; three of a kind: 16; chance: 16&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Those are the points now. Take off the usual ones.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;fours: -4; three of a kind: -1; chance: 7&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;A gain is positive when the hand beats the usual points. Check your signs.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;fours: 20; three of a kind: 31; chance: 39&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Filling a box gives up its usual points, so they count against it.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;three of a kind: -3&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Three of a kind scores all five dice, not just the three that match.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;A gain is negative when the box usually does better.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;fours: 12; three of a kind: 16; chance: 16&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Those are the points now. Take off the usual ones.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;fours: -4; three of a kind: -1; chance: 7&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;A gain is positive when the hand beats the usual points. Check your signs.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;fours: 20; three of a kind: 31; chance: 39&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Filling a box gives up its usual points, so they count against it.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;three of a kind: -3&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Three of a kind scores all five dice, not just the three that match.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
</question>
<question type="cloze">
<name><text>Lesson 13, exercise 5, variant 2</text></name>
<questiontext format="html"><text>&lt;p&gt;A turn ends with 1 2 2 2 5. Three boxes are open, and their usual points are: twos 4, three of a kind 15, chance 23. A box&#39;s &lt;em&gt;gain&lt;/em&gt; is its points now, less its usual points. What is each box&#39;s gain?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;twos: {1:NUMERICAL:%100%2:0.00000000002#~%0%6:0.00000000006#&amp;lt;p&amp;gt;Those are the points now. Take off the usual ones.&amp;lt;/p&amp;gt;~%0%-2:0.00000000002#&amp;lt;p&amp;gt;A gain is positive when the hand beats the usual points. Check your signs.&amp;lt;/p&amp;gt;~%0%10:0.0000000001#&amp;lt;p&amp;gt;Filling a box gives up its usual points, so they count against it.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;three of a kind: {1:NUMERICAL:%100%-3:0.00000000003#~%0%12:0.00000000012#&amp;lt;p&amp;gt;Those are the points now. Take off the usual ones.&amp;lt;/p&amp;gt;~%0%3:0.00000000003#&amp;lt;p&amp;gt;A gain is positive when the hand beats the usual points. Check your signs.&amp;lt;/p&amp;gt;~%0%27:0.00000000027#&amp;lt;p&amp;gt;Filling a box gives up its usual points, so they count against it.&amp;lt;/p&amp;gt;~%0%-9:0.00000000009#&amp;lt;p&amp;gt;Three of a kind scores all five dice, not just the three that match.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;chance: {1:NUMERICAL:%100%-11:0.00000000011#~%0%12:0.00000000012#&amp;lt;p&amp;gt;Those are the points now. Take off the usual ones.&amp;lt;/p&amp;gt;~%0%11:0.00000000011#&amp;lt;p&amp;gt;A gain is positive when the hand beats the usual points. Check your signs.&amp;lt;/p&amp;gt;~%0%35:0.00000000035#&amp;lt;p&amp;gt;Filling a box gives up its usual points, so they count against it.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;twos: 6 − 4; three of a kind: 12 − 15; chance: 12 − 23.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; twos: 2; three of a kind: -3; chance: -11&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Score the hand in each box. Three of a kind and chance add up all five dice.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;twos: 6; three of a kind: 12; chance: 12&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Those are the points now. Take off the usual ones.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;twos: -2; three of a kind: 3; chance: 11&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;A gain is positive when the hand beats the usual points. Check your signs.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;twos: 10; three of a kind: 27; chance: 35&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Filling a box gives up its usual points, so they count against it.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;three of a kind: -9&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Three of a kind scores all five dice, not just the three that match.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;A gain is negative when the box usually does better.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;twos: 6; three of a kind: 12; chance: 12&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Those are the points now. Take off the usual ones.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;twos: -2; three of a kind: 3; chance: 11&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;A gain is positive when the hand beats the usual points. Check your signs.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;twos: 10; three of a kind: 27; chance: 35&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Filling a box gives up its usual points, so they count against it.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;three of a kind: -9&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Three of a kind scores all five dice, not just the three that match.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
</question>
<question type="cloze">
<name><text>Lesson 13, exercise 5, variant 3</text></name>
<questiontext format="html"><text>&lt;p&gt;A turn ends with 2 5 5 5 6. Three boxes are open, and their usual points are: fives 11, three of a kind 15, chance 23. A box&#39;s &lt;em&gt;gain&lt;/em&gt; is its points now, less its usual points. What is each box&#39;s gain?&lt;/p&gt;
&lt;p&gt;&lt;em&gt;Type a plain decimal, with no fraction or % sign. Round only at the end, to at least 3 significant figures.&lt;/em&gt;&lt;/p&gt;
&lt;p&gt;fives: {1:NUMERICAL:%100%4:0.00000000004#~%0%15:0.00000000015#&amp;lt;p&amp;gt;Those are the points now. Take off the usual ones.&amp;lt;/p&amp;gt;~%0%-4:0.00000000004#&amp;lt;p&amp;gt;A gain is positive when the hand beats the usual points. Check your signs.&amp;lt;/p&amp;gt;~%0%26:0.00000000026#&amp;lt;p&amp;gt;Filling a box gives up its usual points, so they count against it.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;three of a kind: {1:NUMERICAL:%100%8:0.00000000008#~%0%23:0.00000000023#&amp;lt;p&amp;gt;Those are the points now. Take off the usual ones.&amp;lt;/p&amp;gt;~%0%-8:0.00000000008#&amp;lt;p&amp;gt;A gain is positive when the hand beats the usual points. Check your signs.&amp;lt;/p&amp;gt;~%0%38:0.00000000038#&amp;lt;p&amp;gt;Filling a box gives up its usual points, so they count against it.&amp;lt;/p&amp;gt;~%0%0:0.000000000001#&amp;lt;p&amp;gt;Three of a kind scores all five dice, not just the three that match.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
&lt;p&gt;chance: {1:NUMERICAL:%100%0:0.000000000001#~%0%23:0.00000000023#&amp;lt;p&amp;gt;Those are the points now. Take off the usual ones.&amp;lt;/p&amp;gt;~%0%46:0.00000000046#&amp;lt;p&amp;gt;Filling a box gives up its usual points, so they count against it.&amp;lt;/p&amp;gt;~%0%*#Go through your steps again. If you rounded on the way, keep every digit until the last step.}&lt;/p&gt;
</text></questiontext>
<generalfeedback format="html"><text>&lt;p&gt;fives: 15 − 11; three of a kind: 23 − 15; chance: 23 − 23.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Answer:&lt;/strong&gt; fives: 4; three of a kind: 8; chance: 0&lt;/p&gt;</text></generalfeedback>
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
<hint format="html"><text>&lt;p&gt;Score the hand in each box. Three of a kind and chance add up all five dice.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;fives: 15; three of a kind: 23; chance: 23&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Those are the points now. Take off the usual ones.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;fives: -4; three of a kind: -8&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;A gain is positive when the hand beats the usual points. Check your signs.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;fives: 26; three of a kind: 38; chance: 46&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Filling a box gives up its usual points, so they count against it.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;three of a kind: 0&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Three of a kind scores all five dice, not just the three that match.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
<hint format="html"><text>&lt;p&gt;A gain is negative when the box usually does better.&lt;/p&gt;&lt;details&gt;&lt;summary&gt;Is your answer one of these wrong ones?&lt;/summary&gt;&lt;p&gt;&lt;strong&gt;fives: 15; three of a kind: 23; chance: 23&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Those are the points now. Take off the usual ones.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;fives: -4; three of a kind: -8&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;A gain is positive when the hand beats the usual points. Check your signs.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;fives: 26; three of a kind: 38; chance: 46&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Filling a box gives up its usual points, so they count against it.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;three of a kind: 0&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;Three of a kind scores all five dice, not just the three that match.&lt;/p&gt;&lt;/details&gt;</text><shownumcorrect/><clearwrong/></hint>
</question>
</quiz>