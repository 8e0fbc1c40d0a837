import { STARTER } from '../../../src/exercises/nemo/starter.ts';

const BODIES = {
  'List::getSize': 'return size;',
  'List::isEmpty': 'return size == 0;',
  'List::~List': 'while (head != nullptr) deleteFront();',
  'List::addToRear': 'addItem(size, item);',
  'List::addToFront': 'addItem(0, item);',
  'List::getFront': 'return head->item;',
  'List::getRear': 'return tail->item;',
  'List::getItem': `Node* node = head;
    while (index-- > 0) node = node->next;
    return node->item;`,
  'List::addItem': `Node** link = &head;
    for (int i = 0; i < index && i < size; i++) link = &(*link)->next;
    *link = new Node(item, *link);
    if ((*link)->next == nullptr) tail = *link;
    size++;`,
  'List::findItem': `int index = 0;
    for (Node* node = head; node != nullptr; node = node->next, index++) {
      if (node->item == item) return index;
    }
    return -1;`,
  'List::deleteFront': 'return deleteItem(0);',
  'List::deleteRear': 'return deleteItem(size - 1);',
  'List::deleteItem': `if (index < 0 || index >= size) return false;
    Node* before = nullptr;
    for (int i = 0; i < index; i++) before = before == nullptr ? head : before->next;
    Node*& link = before == nullptr ? head : before->next;
    Node* doomed = link;
    link = doomed->next;
    if (doomed == tail) tail = before;
    delete doomed;
    size--;
    return true;`,
  'List::printItems': `std::cout << "Front ";
    for (Node* node = head; node != nullptr; node = node->next) std::cout << node->item << ' ';
    std::cout << "Rear" << std::endl;`,
  'Stack::isEmpty': 'return m_list.isEmpty();',
  'Stack::push': 'm_list.addToFront(item);',
  'Stack::peek': 'return m_list.getFront();',
  'Stack::pop': 'm_list.deleteFront();',
  'Player::update': `if (m_brain.isEmpty()) return setState(State::STUCK);
  const Point target = m_brain.peek();
  const int x = target.getX(), y = target.getY();
  const int dx = x - getCurr().getX(), dy = y - getCurr().getY();
  if (dx * dx + dy * dy > 1) {
    m_backTrack.pop();
    setCurr(m_backTrack.peek());
    return setState(State::BACKTRACK);
  }
  m_brain.pop();
  m_backTrack.push(target);
  setCurr(target);
  if (target == getAquarium()->getEndPoint()) return setState(State::FREEDOM);
  setState(State::LOOKING);
  for (Point next : {Point(x - 1, y), Point(x + 1, y), Point(x, y - 1), Point(x, y + 1)}) {
    if (!getAquarium()->isCellOpen(next) || _discovered(next)) continue;
    m_brain.push(next);
    m_discovered.addToRear(next);
  }`,
};

const TO_DO = /assert\(!"To do: write (.+)"\);(\n +return .*)?/g;

/** The starter's files with every "To do" written: rightly, but for the methods in `bodies`. */
export function solvedStarter(bodies = {}) {
  const fill = (text) => text.replace(TO_DO, (_, method) => bodies[method] ?? BODIES[method]);
  return Object.fromEntries(Object.entries(STARTER).map(([name, text]) => [name, fill(text)]));
}
