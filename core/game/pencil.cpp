#include "core/game/pencil.h"

#include <algorithm>
#include <cassert>

namespace clockslide {

Pencil::Marks Pencil::marks() const
{
    Marks marks;
    for (const Stroke &stroke : m_strokes)
        marks[stroke.link] = stroke.mark;
    std::erase_if(marks, [](const auto &entry) { return entry.second == Mark::None; });
    return marks;
}

void Pencil::draw(const Stroke &stroke)
{
    m_strokes.push_back(stroke);
    m_undone.clear();
}

void Pencil::undo()
{
    assert(!m_strokes.empty());
    m_undone.push_back(m_strokes.back());
    m_strokes.pop_back();
}

void Pencil::redo()
{
    assert(!m_undone.empty());
    m_strokes.push_back(m_undone.back());
    m_undone.pop_back();
}

void Pencil::branch(int moveCount)
{
    for (Stroke &stroke : m_strokes)
        stroke.moveCount = std::min(stroke.moveCount, moveCount);
    m_undone.clear();
}

} // namespace clockslide
