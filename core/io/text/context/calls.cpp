#include "core/io/text/context/calls.h"

#include "core/io/text/parser/labels.h"

namespace clockslide::io::reader {
namespace {

struct CallWords {
    WordList turning{"revers* rev flip* rot rotl rotr rotat* transp* ctranspose adjoint permut* aperm zip unzip "
                     "mirror* reflect* swapaxes moveaxis rollaxis cbind hcat column* colwise smatrix mmatrix"};
    WordList changing{"sort sorted argsort shuffle scramble randomize randomise random sample swap* roll shift "
                      "circshift invert inverse inv invperm replace subtract negate pred succ mod remainder "
                      "where ifelse remove delete filter take drop next hstack dstack frame"};
    WordList moving{"move slide apply play step up down left right"};
    WordList showing{"print* fprintf puts log show display disp draw render write* dump* echo cout pprint plot "
                     "imshow dbg assert* expect str repr format join stringify"};
    WordList consuming{"solv* search* bfs dfs ucs ids iddfs astar ida idastar star greedy find count is has can check "
                       "test* valid* verify run main min minimum max len length size shape index* sum hash* get "
                       "manhattan hamming heuristic* distance cost inversions neighbo* successors expand equal* "
                       "contains includes path solution enumerate each set put append push* add insert* enqueue"};
    WordList keeping{
        "array* asarray ndarray list* tuple vec vector matrix mat tensor seq c of from to as into "
        "new make create build load read parse init* copy deepcopy clone board* puzzle* state* "
        "grid node game tiles clock int* uint* integer* float* number num byte* char* string map "
        "split strip trim reshape flatten flat ravel tolist astype collect iter unwrap rbind vcat "
        "vstack row rows loads fromstring eval literal freeze frozen const some chunk* grouped deque cast value* "
        "start goal target"};
    WordList mutating{"set put append push* add insert* extend pop unshift splice fill clear concat"};
};

const CallWords &callWords()
{
    static const CallWords words;
    return words;
}

} // namespace

Effect effectOfFunction(QStringView name)
{
    const QStringList words = wordsOfLabel(name);
    if (words.isEmpty())
        return Effect::Unknown;
    if (name == u"t" || callWords().turning.hasAnyOf(words))
        return Effect::Turns;
    if (callWords().showing.has(words.front()))
        return Effect::Shows;
    const bool isType = name.front().isUpper();
    const bool asksAQuestion = words.front() == u"is" || words.front() == u"count" || words.front() == u"solve";
    if (!asksAQuestion &&
        (callWords().changing.hasAnyOf(words) || (callWords().moving.hasAnyOf(words.first(1)) && !isType)))
        return words.back() == u"puzzle" && isType ? Effect::Holds : Effect::Changes;
    if (callWords().consuming.hasAnyOf(words))
        return Effect::Uses;
    return isType ? Effect::Holds : callWords().keeping.hasAnyOf(words) ? Effect::Keeps : Effect::Unknown;
}

Effect effectOfMethod(QStringView name)
{
    if (name == u"T" || name == u"mT" || name == u"H")
        return Effect::Turns;
    const QStringList words = wordsOfLabel(name);
    if (!words.isEmpty() && callWords().mutating.has(words.front()))
        return Effect::Changes;
    const Effect effect = effectOfFunction(name);
    return effect != Effect::Holds ? effect : callWords().keeping.hasAnyOf(words) ? Effect::Keeps : Effect::Unknown;
}

bool isArrayLibrary(QStringView name)
{
    static const WordList libraries("np numpy jnp torch tf scipy itertools _ collections arrays list");
    return libraries.has(name.toString().toLower());
}

bool namesAPuzzle(QStringView name)
{
    static const WordList names("board state puzzle grid tiles matrix mat arr array config* clock values nums numbers "
                                "ring a b m s g x");
    return meaningOf(name).isPlain || names.hasAnyOf(wordsOfLabel(name));
}

} // namespace clockslide::io::reader
