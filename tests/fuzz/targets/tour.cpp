#include "tests/fuzz/targets/tour.hpp"

namespace scurry::fuzz {
namespace {

void visit(Trial& trial, std::string_view script, Value id = 0) {
    constexpr int keys[] = {key::Down, key::Right, key::Enter, key::Up, key::Left};
    const Value visitor = trial.drive(trial.game->program->findScript(script)->id, std::array{id});
    for (int ticks = 0; trial.state.machine.isRunning(visitor) && !trial.over(); ++ticks) {
        InputSample input;
        input.hold(keys[trial.state.world.session.tick % std::size(keys)]);
        trial.tick(input);
        if (ticks % 3 == 0)
            trial.draw();
        trial.state.machine.runSpawned(trial, Schedule::Driver);
    }
}

template <class Asset>
void visitSome(Trial& trial, std::string_view script, const Catalog<Asset>& catalog) {
    for (int left = 3; const auto& [id, entry] : catalog.entries())
        if (left-- > 0)
            visit(trial, script, id);
}

} // namespace

std::shared_ptr<const Game> loadForTour(FileContents files) {
    static const std::string scripts = FolderFiles(SCURRY_SOURCE_DIR).read("tests/fuzz/targets/tour.hss");
    return loadGame(std::move(files), scripts);
}

void tourWorld(Trial& trial) {
    visit(trial, "tour world");
}

void tourMaps(Trial& trial) {
    visitSome(trial, "tour map", trial.game->assets->maps);
}

bool tourGame(FileContents files) {
    const std::shared_ptr<const Game> game = loadForTour(std::move(files));
    if (!game)
        return false;
    Trial trial(game, trialOptions());
    const Assets& assets = *game->assets;
    tourWorld(trial);
    tourMaps(trial);
    visitSome(trial, "tour sprite", assets.graphics.sheets);
    visitSome(trial, "tour collection", assets.collections);
    visitSome(trial, "tour box", assets.ui.boxes);
    visitSome(trial, "tour menu", assets.ui.menus);
    return true;
}

} // namespace scurry::fuzz
