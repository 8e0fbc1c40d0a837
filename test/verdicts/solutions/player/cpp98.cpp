#include <stdio.h>
#define ABS(n) ((n) < 0 ? -(n) : (n))
#define TRUE 1

typedef struct {
    int dx, dy;
} OFFSET;

static const OFFSET g_offsets[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

static int IsFar(const Point &a, const Point &b) throw() {
    int nCols = a.getX() - b.getX();
    int nRows = a.getY() - b.getY();
    return ABS(nCols) + ABS(nRows) > 1;
}

void Player::update(void) {
    register unsigned i;
    Point ptTarget, ptNext;
    Aquarium *pTank = getAquarium();
    State eNext = State::STUCK;
    if (m_brain.isEmpty()) goto done;
    ptTarget = m_brain.peek();
    if (IsFar(ptTarget, getCurr()) == TRUE) {
        m_backTrack.pop();
        setCurr(m_backTrack.peek());
        eNext = State::BACKTRACK;
        goto done;
    }
    m_brain.pop();
    setCurr(ptTarget);
    m_backTrack.push(ptTarget);
    eNext = State::FREEDOM;
    if (ptTarget == pTank->getEndPoint()) goto done;
    eNext = State::LOOKING;
    for (i = 0; i < sizeof(g_offsets) / sizeof(g_offsets[0]); ++i) {
        ptNext.set(ptTarget.getX() + g_offsets[i].dx, ptTarget.getY() + g_offsets[i].dy);
        if (pTank->isCellOpen(ptNext) && m_discovered.findItem(ptNext) == -1) {
            m_discovered.addToRear(ptNext);
            m_brain.push(ptNext);
        }
    }
done:
    printf("at %d %d\n", getCurr().getX(), getCurr().getY());
    setState(eNext);
}
