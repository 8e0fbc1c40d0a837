/** Each Run shows the first of its compile errors. */
export const BROKEN_LIST = `int count() {
  int one = 1
  int two = 2 // two
  one++;
  int three = one + tw
    + 3;
  return three;

}
class List {};
`;

/** In order: the line of the error, what is pressed and then typed from its end, and all that this should change. */
export const FIXES = [
  { line: 2, keys: [], typed: ';', change: ['one = 1', 'one = 1;'] },
  { line: 3, keys: [], typed: '!', change: ['// two', '// two!'] },
  { line: 3, keys: Array(8).fill('ArrowLeft'), typed: ';', change: ['two = 2', 'two = 2;'] },
  { line: 5, keys: ['ArrowDown', 'End'], typed: '//', change: ['+ 3;', '+ 3;//'] },
  { line: 5, keys: ['ArrowLeft'], typed: 'w', change: ['+ tw', '+ tww'] },
  { line: 5, keys: ['Backspace'], typed: 'o', change: ['+ tww', '+ two'] },
];
