-- Written from include/footwork/c by: python3 bindings/generate
-- luacheck: no max line length

require("ffi").cdef([[
typedef int32_t FootworkStatus;
enum { FOOTWORK_OK = 0, FOOTWORK_BAD_ARGUMENT = 1, FOOTWORK_NOT_FOUND = 2, FOOTWORK_BAD_DATA = 3, FOOTWORK_NO_ROOM = 4, FOOTWORK_OUT_OF_MEMORY = 5, FOOTWORK_INTERNAL_ERROR = 6, FOOTWORK_CANCELLED = 7, FOOTWORK_UNSUPPORTED = 8 };
const char* footwork_version(void);
const char* footwork_last_error(void);
typedef struct FootworkTuning FootworkTuning;
typedef struct FootworkLevel FootworkLevel;
typedef struct FootworkGame FootworkGame;
typedef struct FootworkHero FootworkHero;
typedef struct FootworkEnemy FootworkEnemy;
typedef struct FootworkReplay FootworkReplay;
typedef struct FootworkSolution FootworkSolution;
void footwork_tuning_destroy(FootworkTuning* tuning);
void footwork_level_destroy(FootworkLevel* level);
void footwork_game_destroy(FootworkGame* game);
void footwork_hero_destroy(FootworkHero* hero);
void footwork_enemy_destroy(FootworkEnemy* enemy);
void footwork_replay_destroy(FootworkReplay* replay);
void footwork_solution_destroy(FootworkSolution* solution);
typedef struct FootworkPoint { double x; double y; } FootworkPoint;
typedef struct FootworkBox { double left; double bottom; double right; double top; } FootworkBox;
enum { FOOTWORK_BUTTON_LEFT = 1 << 0, FOOTWORK_BUTTON_RIGHT = 1 << 1, FOOTWORK_BUTTON_UP = 1 << 2, FOOTWORK_BUTTON_DOWN = 1 << 3, FOOTWORK_BUTTON_JUMP = 1 << 4, FOOTWORK_BUTTON_ATTACK = 1 << 5, FOOTWORK_BUTTON_DASH = 1 << 6, FOOTWORK_BUTTON_USER0 = 1 << 8, FOOTWORK_BUTTON_USER1 = 1 << 9, FOOTWORK_BUTTON_USER2 = 1 << 10, FOOTWORK_BUTTON_USER3 = 1 << 11, FOOTWORK_BUTTON_USER4 = 1 << 12, FOOTWORK_BUTTON_USER5 = 1 << 13, FOOTWORK_BUTTON_USER6 = 1 << 14, FOOTWORK_BUTTON_USER7 = 1 << 15 };
typedef struct FootworkInput { uint16_t buttons; int8_t stick_x; int8_t stick_y; } FootworkInput;
typedef struct FootworkCharacter { FootworkPoint position; FootworkPoint velocity; FootworkBox box; uint32_t id; int32_t health; int32_t facing; int32_t grounded; char kind[32]; char state[32]; } FootworkCharacter;
typedef struct FootworkEvent { FootworkPoint at; double amount; uint32_t who; uint32_t whom; char kind[16]; } FootworkEvent;
typedef struct FootworkPose { double rate; double scrub; char clip[32]; } FootworkPose;
typedef struct FootworkContacts { uint32_t size; uint32_t ground; uint32_t ceiling; uint32_t left; uint32_t right; uint32_t ladder; uint32_t water; uint32_t hazard; FootworkPoint ground_normal; FootworkPoint carried; int32_t crouched; int32_t crushed; int32_t stunned; int32_t invulnerable; } FootworkContacts;
typedef struct FootworkStrike { FootworkBox area; int32_t damage; int32_t swing; } FootworkStrike;
typedef struct FootworkRayHit { FootworkPoint at; FootworkPoint normal; double distance; int32_t hit; uint32_t solid; } FootworkRayHit;
typedef struct FootworkLine { FootworkPoint from; FootworkPoint to; uint32_t colour; } FootworkLine;
FootworkStatus footwork_tuning_create(const char* preset, int32_t hertz, FootworkTuning** made);
FootworkStatus footwork_tuning_set(FootworkTuning* tuning, const char* kind, const char* key, double value);
FootworkStatus footwork_tuning_get(const FootworkTuning* tuning, const char* kind, const char* key, double* value);
FootworkStatus footwork_tuning_add_enemy(FootworkTuning* tuning, const char* kind, const char* extends, const char* states);
enum { FOOTWORK_FIELD_NUMBER = 0, FOOTWORK_FIELD_WHOLE = 1, FOOTWORK_FIELD_SWITCH = 2 };
typedef struct FootworkField { double value; double lowest; double highest; int32_t type; char key[52]; char unit[16]; char help[256]; } FootworkField;
FootworkStatus footwork_tuning_fields(const FootworkTuning* tuning, const char* kind, FootworkField* fields, size_t capacity, size_t* count);
typedef struct FootworkStateInfo { int32_t id; int32_t priority; int32_t enabled; char name[32]; } FootworkStateInfo;
FootworkStatus footwork_tuning_states(const FootworkTuning* tuning, FootworkStateInfo* states, size_t capacity, size_t* count);
enum { FOOTWORK_FILL_EMPTY = 0, FOOTWORK_FILL_SOLID = 1, FOOTWORK_FILL_ONE_WAY = 2, FOOTWORK_FILL_LADDER = 3, FOOTWORK_FILL_WATER = 4, FOOTWORK_FILL_HAZARD = 5, FOOTWORK_FILL_SLOPE_UP_RIGHT = 6, FOOTWORK_FILL_SLOPE_UP_LEFT = 7, FOOTWORK_FILL_LADDER_TOP = 8 };
typedef struct FootworkMaterial { double friction; double conveyor_speed; double bounce_height; } FootworkMaterial;
typedef struct FootworkGrid { uint32_t size; int32_t y_down; double pixels_per_tile; int32_t first_column; int32_t first_row; int32_t columns; int32_t rows; } FootworkGrid;
FootworkStatus footwork_level_from_grid(const FootworkGrid* grid, FootworkLevel** made);
FootworkStatus footwork_level_create(int32_t width, int32_t height, FootworkLevel** made);
FootworkStatus footwork_level_from_text(const char* drawing, FootworkLevel** made);
FootworkStatus footwork_level_from_text_in(const char* drawing, double pixels_per_tile, int32_t y_down, FootworkLevel** made);
FootworkStatus footwork_level_set_tile(FootworkLevel* level, int32_t x, int32_t y, int32_t fill);
FootworkStatus footwork_level_define_tile(FootworkLevel* level, int32_t base, const FootworkPoint* corners, size_t count, int32_t fill, const FootworkMaterial* material, int32_t* made);
FootworkStatus footwork_level_cell_of(const FootworkLevel* level, uint32_t solid, int32_t* x, int32_t* y);
FootworkStatus footwork_level_add_shape(FootworkLevel* level, const FootworkPoint* corners, size_t count, int32_t fill, const FootworkMaterial* material);
FootworkStatus footwork_level_add_solid(FootworkLevel* level, const FootworkPoint* corners, size_t count, int32_t fill, const FootworkMaterial* material, uint32_t* id);
FootworkStatus footwork_level_move_solid(FootworkLevel* level, uint32_t id, double x, double y);
FootworkStatus footwork_level_place_solid(FootworkLevel* level, uint32_t id, double x, double y);
FootworkStatus footwork_level_remove_solid(FootworkLevel* level, uint32_t id);
FootworkStatus footwork_level_raycast(const FootworkLevel* level, double from_x, double from_y, double to_x, double to_y, FootworkRayHit* hit);
FootworkStatus footwork_level_draw(const FootworkLevel* level, const FootworkBox* area, FootworkLine* lines, size_t capacity, size_t* count);
FootworkStatus footwork_level_add_thing(FootworkLevel* level, const char* name, const FootworkBox* box, size_t* index);
FootworkStatus footwork_level_add_stop(FootworkLevel* level, size_t thing, double x, double y);
FootworkStatus footwork_level_set_number(FootworkLevel* level, size_t thing, const char* key, double value);
FootworkStatus footwork_level_set_text(FootworkLevel* level, size_t thing, const char* key, const char* value);
FootworkStatus footwork_hero_spawn(const FootworkTuning* tuning, const FootworkLevel* level, double x, double y, uint32_t id, FootworkHero** made);
FootworkStatus footwork_hero_create(const FootworkTuning* tuning, double x, double y, uint32_t id, FootworkHero** made);
FootworkStatus footwork_hero_copy(const FootworkHero* hero, FootworkHero** made);
FootworkStatus footwork_hero_step(FootworkHero* hero, const FootworkInput* input, const FootworkLevel* level);
typedef struct FootworkMotion { FootworkPoint position; FootworkPoint velocity; int32_t state; int32_t facing; int32_t grounded; int32_t events; } FootworkMotion;
FootworkStatus footwork_heroes_step(FootworkHero* const* heroes, const FootworkInput* inputs, size_t count, const FootworkLevel* level, FootworkMotion* motions);
FootworkStatus footwork_hero_get(const FootworkHero* hero, FootworkCharacter* character);
FootworkStatus footwork_hero_events(const FootworkHero* hero, FootworkEvent* events, size_t capacity, size_t* count);
FootworkStatus footwork_hero_pose(const FootworkHero* hero, const FootworkLevel* level, FootworkPose* pose);
FootworkStatus footwork_hero_contacts(const FootworkHero* hero, const FootworkLevel* level, FootworkContacts* contacts);
FootworkStatus footwork_hero_strike(const FootworkHero* hero, FootworkStrike* strike);
FootworkStatus footwork_hero_lands_on(const FootworkHero* hero, const FootworkBox* victim, int32_t* lands);
FootworkStatus footwork_hero_draw(const FootworkHero* hero, const FootworkLevel* level, FootworkLine* lines, size_t capacity, size_t* count);
FootworkStatus footwork_hero_hash(const FootworkHero* hero, uint64_t* hash);
FootworkStatus footwork_hero_teleport(FootworkHero* hero, double x, double y);
FootworkStatus footwork_hero_knock_back(FootworkHero* hero, double x, double y);
FootworkStatus footwork_hero_enable(FootworkHero* hero, const char* state, int32_t on);
FootworkStatus footwork_hero_hit(FootworkHero* hero, int32_t damage, double x, double y);
FootworkStatus footwork_hero_heal(FootworkHero* hero, int32_t points);
FootworkStatus footwork_hero_kill(FootworkHero* hero);
FootworkStatus footwork_hero_revive(FootworkHero* hero, double x, double y);
FootworkStatus footwork_hero_retune(FootworkHero* hero, const FootworkTuning* tuning);
FootworkStatus footwork_hero_save(const FootworkHero* hero, uint8_t* bytes, size_t capacity, size_t* count);
FootworkStatus footwork_hero_load(FootworkHero* hero, const uint8_t* bytes, size_t count);
FootworkStatus footwork_enemy_spawn(const FootworkTuning* tuning, const FootworkLevel* level, const char* kind, double x, double y, uint32_t id, FootworkEnemy** made);
FootworkStatus footwork_enemy_create(const FootworkTuning* tuning, const char* kind, double x, double y, uint32_t id, FootworkEnemy** made);
FootworkStatus footwork_enemy_copy(const FootworkEnemy* enemy, FootworkEnemy** made);
FootworkStatus footwork_enemy_step(FootworkEnemy* enemy, const FootworkLevel* level, const FootworkHero* const* heroes, size_t count);
FootworkStatus footwork_enemy_get(const FootworkEnemy* enemy, FootworkCharacter* character);
FootworkStatus footwork_enemy_events(const FootworkEnemy* enemy, FootworkEvent* events, size_t capacity, size_t* count);
FootworkStatus footwork_enemy_pose(const FootworkEnemy* enemy, const FootworkLevel* level, FootworkPose* pose);
FootworkStatus footwork_enemy_hit(FootworkEnemy* enemy, int32_t damage, double x, double y);
FootworkStatus footwork_fight(FootworkHero* hero, FootworkEnemy* enemy);
enum { FOOTWORK_RULE_WALLS_AT_EDGES = 1 << 0, FOOTWORK_RULE_TRAPS_KILL = 1 << 1, FOOTWORK_RULE_FALLS_KILL = 1 << 2, FOOTWORK_RULE_CRUSHING_KILLS = 1 << 3, FOOTWORK_RULE_DOOR_NEEDS_ORBS = 1 << 4, FOOTWORK_RULE_DEATH_RETURNS_ORBS = 1 << 5, FOOTWORK_RULE_COLLECTING_WINS = 1 << 6 };
typedef struct FootworkGameOptions { int32_t players; int32_t spare_enemies; uint32_t rules_off; } FootworkGameOptions;
typedef struct FootworkScore { uint32_t tick; int32_t orbs_left; int32_t deaths; int32_t won; double clock_seconds; } FootworkScore;
typedef struct FootworkThing { FootworkBox box; int32_t present; int32_t active; char role[16]; } FootworkThing;
FootworkStatus footwork_game_create(const FootworkLevel* level, const FootworkTuning* tuning, const FootworkGameOptions* options, FootworkGame** made);
FootworkStatus footwork_game_copy(const FootworkGame* game, FootworkGame** made);
FootworkStatus footwork_game_restore(FootworkGame* game, const FootworkGame* from);
FootworkStatus footwork_game_warnings(const FootworkGame* game, char* text, size_t capacity, size_t* count);
FootworkStatus footwork_game_tuning(const FootworkGame* game, FootworkTuning** made);
FootworkStatus footwork_game_retune(FootworkGame* game, const FootworkTuning* tuning);
FootworkStatus footwork_game_set_terrain(FootworkGame* game, const FootworkLevel* level);
FootworkStatus footwork_game_step(FootworkGame* game, const FootworkInput* inputs, size_t count);
FootworkStatus footwork_game_score(const FootworkGame* game, FootworkScore* score);
FootworkStatus footwork_game_hash(const FootworkGame* game, uint64_t* hash);
FootworkStatus footwork_game_hero(const FootworkGame* game, size_t player, FootworkCharacter* hero);
FootworkStatus footwork_game_enemies(const FootworkGame* game, FootworkCharacter* enemies, size_t capacity, size_t* count);
FootworkStatus footwork_game_things(const FootworkGame* game, FootworkThing* things, size_t capacity, size_t* count);
FootworkStatus footwork_game_events(const FootworkGame* game, FootworkEvent* events, size_t capacity, size_t* count);
typedef struct FootworkProjectile { FootworkPoint position; FootworkPoint velocity; double radius; uint32_t owner; int32_t damage; } FootworkProjectile;
FootworkStatus footwork_game_projectiles(const FootworkGame* game, FootworkProjectile* projectiles, size_t capacity, size_t* count);
typedef struct FootworkRoom { FootworkBox box; uint32_t index; char name[124]; } FootworkRoom;
FootworkStatus footwork_game_room(const FootworkGame* game, size_t player, FootworkRoom* room);
FootworkStatus footwork_game_pose(const FootworkGame* game, uint32_t id, FootworkPose* pose);
FootworkStatus footwork_game_contacts(const FootworkGame* game, size_t player, FootworkContacts* contacts);
FootworkStatus footwork_game_strike(const FootworkGame* game, size_t player, FootworkStrike* strike);
FootworkStatus footwork_game_raycast(const FootworkGame* game, double from_x, double from_y, double to_x, double to_y, FootworkRayHit* hit);
FootworkStatus footwork_game_draw(const FootworkGame* game, const FootworkBox* area, FootworkLine* lines, size_t capacity, size_t* count);
FootworkStatus footwork_game_hit(FootworkGame* game, uint32_t id, int32_t damage, double x, double y);
FootworkStatus footwork_game_heal(FootworkGame* game, size_t player, int32_t points);
FootworkStatus footwork_game_kill(FootworkGame* game, size_t player);
FootworkStatus footwork_game_knock_back(FootworkGame* game, size_t player, double x, double y);
FootworkStatus footwork_game_enable(FootworkGame* game, size_t player, const char* state, int32_t on);
FootworkStatus footwork_game_teleport(FootworkGame* game, size_t player, double x, double y);
FootworkStatus footwork_game_spawn_enemy(FootworkGame* game, const char* kind, double x, double y, uint32_t* id);
FootworkStatus footwork_game_remove_enemy(FootworkGame* game, uint32_t id);
FootworkStatus footwork_game_flag(const FootworkGame* game, const char* name, int32_t* on);
FootworkStatus footwork_game_set_flag(FootworkGame* game, const char* name, int32_t on);
FootworkStatus footwork_game_save(const FootworkGame* game, uint8_t* bytes, size_t capacity, size_t* count);
FootworkStatus footwork_game_load(FootworkGame* game, const uint8_t* bytes, size_t count);
typedef void (*FootworkRelease)(void* user);
typedef struct FootworkSink FootworkSink;
typedef struct FootworkSolid { uint32_t size; uint32_t id; int32_t fill; uint32_t count; const FootworkPoint* corners; FootworkBox box; FootworkPoint motion; const FootworkMaterial* material; } FootworkSolid;
typedef void (*FootworkQuery)(void* user, const FootworkBox* area, FootworkSink* sink);
FootworkStatus footwork_level_set_query(FootworkLevel* level, FootworkQuery query, void* user);
FootworkStatus footwork_sink_add(FootworkSink* sink, const FootworkSolid* solid);
typedef struct FootworkStateContext FootworkStateContext;
typedef int32_t (*FootworkStateHook)(void* user, FootworkStateContext* now, void* memory);
typedef struct FootworkStateKind { uint32_t size; int32_t priority; const char* name; uint32_t buttons; uint32_t memory_size; int32_t starts_off; int32_t runs_to_end; FootworkStateHook wants; FootworkStateHook observe; FootworkStateHook enter; FootworkStateHook update; FootworkStateHook exit; FootworkRelease release; void* user; } FootworkStateKind;
FootworkStatus footwork_tuning_add_state(FootworkTuning* tuning, const FootworkStateKind* kind);
typedef struct FootworkSenses { uint32_t size; uint32_t id; FootworkPoint position; FootworkPoint velocity; FootworkPoint direction; double seconds_in_state; int32_t ticks_in_state; uint32_t held; uint32_t pressed; int32_t facing; int32_t grounded; int32_t wall_left; int32_t wall_right; int32_t has_headroom; } FootworkSenses;
FootworkStatus footwork_state_senses(const FootworkStateContext* now, FootworkSenses* senses);
FootworkStatus footwork_state_raycast(const FootworkStateContext* now, double from_x, double from_y, double to_x, double to_y, FootworkRayHit* hit);
FootworkStatus footwork_state_set_velocity(FootworkStateContext* now, double x, double y);
FootworkStatus footwork_state_accelerate_x(FootworkStateContext* now, double target, double acceleration);
FootworkStatus footwork_state_accelerate_y(FootworkStateContext* now, double target, double acceleration);
FootworkStatus footwork_state_steer(FootworkStateContext* now, double speed, double seconds);
FootworkStatus footwork_state_fall(FootworkStateContext* now, double gravity_scale);
FootworkStatus footwork_state_jump(FootworkStateContext* now, double height);
FootworkStatus footwork_state_shift(FootworkStateContext* now, double x, double y);
FootworkStatus footwork_state_face(FootworkStateContext* now, int32_t direction);
FootworkStatus footwork_state_crouch(FootworkStateContext* now);
FootworkStatus footwork_state_begin_swing(FootworkStateContext* now);
FootworkStatus footwork_state_strike(FootworkStateContext* now, double reach);
FootworkStatus footwork_state_report(FootworkStateContext* now, int32_t number, double amount);
enum { FOOTWORK_SIDE_LEFT = 0, FOOTWORK_SIDE_RIGHT = 1, FOOTWORK_SIDE_DOWN = 2, FOOTWORK_SIDE_UP = 3 };
typedef struct FootworkThingCall { FootworkBox box; double seconds; double speed; int32_t side; uint32_t index; uint32_t hero; int32_t damage; int32_t swing; int32_t has_needs; int32_t has_granted; int32_t memory[4]; int32_t present; int32_t active; FootworkPoint offset; int32_t grants; int32_t becomes_checkpoint; int32_t reports; } FootworkThingCall;
typedef void (*FootworkThingHook)(void* user, FootworkThingCall* call);
typedef struct FootworkThingKind { uint32_t size; int32_t fill; const char* name; FootworkPoint range; FootworkThingHook place; FootworkThingHook step; FootworkThingHook press; FootworkThingHook strike; FootworkThingHook touch; FootworkRelease release; void* user; } FootworkThingKind;
FootworkStatus footwork_tuning_add_thing(FootworkTuning* tuning, const FootworkThingKind* kind);
typedef struct FootworkSource { uint32_t size; int32_t y_down; double pixels_per_tile; const char* file; const char* level; const char* tuning; const char* settings; const FootworkTuning* kinds; } FootworkSource;
FootworkStatus footwork_game_open(const FootworkSource* source, FootworkGame** made);
FootworkStatus footwork_replay_create(const FootworkGame* game, FootworkReplay** made);
FootworkStatus footwork_replay_from_text(const char* text, FootworkReplay** made);
FootworkStatus footwork_replay_record(FootworkReplay* replay, FootworkGame* game, const FootworkInput* inputs, size_t count);
FootworkStatus footwork_replay_text(const FootworkReplay* replay, char* text, size_t capacity, size_t* count);
FootworkStatus footwork_replay_ticks(const FootworkReplay* replay, size_t* ticks);
FootworkStatus footwork_replay_inputs(const FootworkReplay* replay, size_t tick, FootworkInput* inputs, size_t capacity, size_t* count);
FootworkStatus footwork_replay_verify(const FootworkReplay* replay, const FootworkGame* game, size_t* difference);
typedef int32_t (*FootworkProgress)(void* user, double share);
typedef struct FootworkSolveOptions { uint32_t size; int32_t threads; int64_t budget; int64_t memory; int32_t fastest; int32_t skips_survey; FootworkProgress progress; void* user; } FootworkSolveOptions;
enum { FOOTWORK_SOLVED = 0, FOOTWORK_IMPOSSIBLE = 1, FOOTWORK_ROUTE_NOT_FOUND = 2 };
typedef struct FootworkVerdict { uint32_t size; int32_t verdict; double seconds; int64_t ticks_simulated; FootworkPoint blocked_at; double blocked_size; double blocked_limit; char blocked_by[16]; } FootworkVerdict;
FootworkStatus footwork_solve(const FootworkGame* game, const FootworkSolveOptions* options, FootworkSolution** made);
FootworkStatus footwork_check(const FootworkSource* source, const FootworkSolveOptions* options, FootworkSolution** made);
FootworkStatus footwork_solution_verdict(const FootworkSolution* solution, FootworkVerdict* verdict);
FootworkStatus footwork_solution_reason(const FootworkSolution* solution, char* text, size_t capacity, size_t* count);
FootworkStatus footwork_solution_route(const FootworkSolution* solution, FootworkInput* inputs, size_t capacity, size_t* count);
FootworkStatus footwork_solution_path(const FootworkSolution* solution, FootworkPoint* points, size_t capacity, size_t* count);
FootworkStatus footwork_solution_reached(const FootworkSolution* solution, FootworkBox* boxes, size_t capacity, size_t* count);
FootworkStatus footwork_solution_not_reached(const FootworkSolution* solution, size_t* things, size_t capacity, size_t* count);
FootworkStatus footwork_solution_soft_locks(const FootworkSolution* solution, FootworkBox* boxes, size_t capacity, size_t* count);
]])

---@class footwork.Point
---@field x number
---@field y number

---@class footwork.Box
---@field left number
---@field bottom number
---@field right number
---@field top number

---@class footwork.Input
---@field buttons table<string, boolean>
---@field stick_x integer
---@field stick_y integer

---@class footwork.Character
---@field position footwork.Point
---@field velocity footwork.Point
---@field box footwork.Box
---@field id integer
---@field health integer
---@field facing integer
---@field grounded boolean
---@field kind string
---@field state string

---@class footwork.Event
---@field at footwork.Point
---@field amount number
---@field who integer
---@field whom integer
---@field kind string

---@class footwork.Pose
---@field rate number
---@field scrub number
---@field clip string

---@class footwork.Contacts
---@field ground integer
---@field ceiling integer
---@field left integer
---@field right integer
---@field ladder integer
---@field water integer
---@field hazard integer
---@field ground_normal footwork.Point
---@field carried footwork.Point
---@field crouched boolean
---@field crushed boolean
---@field stunned boolean
---@field invulnerable boolean

---@class footwork.Strike
---@field area footwork.Box
---@field damage integer
---@field swing integer

---@class footwork.RayHit
---@field at footwork.Point
---@field normal footwork.Point
---@field distance number
---@field hit boolean
---@field solid integer

---@class footwork.Line
---@field from footwork.Point
---@field to footwork.Point
---@field colour integer

---@class footwork.Field
---@field value number
---@field lowest number
---@field highest number
---@field type string
---@field key string
---@field unit string
---@field help string

---@class footwork.StateInfo
---@field id integer
---@field priority integer
---@field enabled boolean
---@field name string

---@class footwork.Material
---@field friction number
---@field conveyor_speed number
---@field bounce_height number

---@class footwork.Grid
---@field y_down boolean
---@field pixels_per_tile number
---@field first_column integer
---@field first_row integer
---@field columns integer
---@field rows integer

---@class footwork.Motion
---@field position footwork.Point
---@field velocity footwork.Point
---@field state integer
---@field facing integer
---@field grounded boolean
---@field events integer

---@class footwork.GameOptions
---@field players integer
---@field spare_enemies integer
---@field rules_off table<string, boolean>

---@class footwork.Score
---@field tick integer
---@field orbs_left integer
---@field deaths integer
---@field won boolean
---@field clock_seconds number

---@class footwork.Thing
---@field box footwork.Box
---@field present boolean
---@field active boolean
---@field role string

---@class footwork.Projectile
---@field position footwork.Point
---@field velocity footwork.Point
---@field radius number
---@field owner integer
---@field damage integer

---@class footwork.Room
---@field box footwork.Box
---@field index integer
---@field name string

---@class footwork.Senses
---@field id integer
---@field position footwork.Point
---@field velocity footwork.Point
---@field direction footwork.Point
---@field seconds_in_state number
---@field ticks_in_state integer
---@field held table<string, boolean>
---@field pressed table<string, boolean>
---@field facing integer
---@field grounded boolean
---@field wall_left boolean
---@field wall_right boolean
---@field has_headroom boolean

---@class footwork.ThingCall
---@field box footwork.Box
---@field seconds number
---@field speed number
---@field side string
---@field index integer
---@field hero integer
---@field damage integer
---@field swing integer
---@field has_needs boolean
---@field has_granted boolean
---@field memory integer[]
---@field present boolean
---@field active boolean
---@field offset footwork.Point
---@field grants boolean
---@field becomes_checkpoint boolean
---@field reports integer

---@class footwork.Verdict
---@field verdict string
---@field seconds number
---@field ticks_simulated integer
---@field blocked_at footwork.Point
---@field blocked_size number
---@field blocked_limit number
---@field blocked_by string

return {
    enums = {
        Status = { ok = 0, bad_argument = 1, not_found = 2, bad_data = 3, no_room = 4, out_of_memory = 5, internal_error = 6, cancelled = 7, unsupported = 8 },
        Buttons = { left = 1, right = 2, up = 4, down = 8, jump = 16, attack = 32, dash = 64, user0 = 256, user1 = 512, user2 = 1024, user3 = 2048, user4 = 4096, user5 = 8192, user6 = 16384, user7 = 32768 },
        FieldType = { number = 0, whole = 1, switch = 2 },
        Fill = { empty = 0, solid = 1, one_way = 2, ladder = 3, water = 4, hazard = 5, slope_up_right = 6, slope_up_left = 7, ladder_top = 8 },
        Rules = { walls_at_edges = 1, traps_kill = 2, falls_kill = 4, crushing_kills = 8, door_needs_orbs = 16, death_returns_orbs = 32, collecting_wins = 64 },
        Side = { left = 0, right = 1, down = 2, up = 3 },
        Outcome = { solved = 0, impossible = 1, route_not_found = 2 },
    },
    structs = {
        Point = { x = "number", y = "number" },
        Box = { left = "number", bottom = "number", right = "number", top = "number" },
        Input = { buttons = "Buttons", stick_x = "integer", stick_y = "integer" },
        Character = { position = "Point", velocity = "Point", box = "Box", id = "integer", health = "integer", facing = "integer", grounded = "boolean", kind = "string", state = "string" },
        Event = { at = "Point", amount = "number", who = "integer", whom = "integer", kind = "string" },
        Pose = { rate = "number", scrub = "number", clip = "string" },
        Contacts = { ground = "integer", ceiling = "integer", left = "integer", right = "integer", ladder = "integer", water = "integer", hazard = "integer", ground_normal = "Point", carried = "Point", crouched = "boolean", crushed = "boolean", stunned = "boolean", invulnerable = "boolean" },
        Strike = { area = "Box", damage = "integer", swing = "integer" },
        RayHit = { at = "Point", normal = "Point", distance = "number", hit = "boolean", solid = "integer" },
        Line = { from = "Point", to = "Point", colour = "integer" },
        Field = { value = "number", lowest = "number", highest = "number", type = "FieldType", key = "string", unit = "string", help = "string" },
        StateInfo = { id = "integer", priority = "integer", enabled = "boolean", name = "string" },
        Material = { friction = "number", conveyor_speed = "number", bounce_height = "number" },
        Grid = { y_down = "boolean", pixels_per_tile = "number", first_column = "integer", first_row = "integer", columns = "integer", rows = "integer" },
        Motion = { position = "Point", velocity = "Point", state = "integer", facing = "integer", grounded = "boolean", events = "integer" },
        GameOptions = { players = "integer", spare_enemies = "integer", rules_off = "Rules" },
        Score = { tick = "integer", orbs_left = "integer", deaths = "integer", won = "boolean", clock_seconds = "number" },
        Thing = { box = "Box", present = "boolean", active = "boolean", role = "string" },
        Projectile = { position = "Point", velocity = "Point", radius = "number", owner = "integer", damage = "integer" },
        Room = { box = "Box", index = "integer", name = "string" },
        Senses = { id = "integer", position = "Point", velocity = "Point", direction = "Point", seconds_in_state = "number", ticks_in_state = "integer", held = "Buttons", pressed = "Buttons", facing = "integer", grounded = "boolean", wall_left = "boolean", wall_right = "boolean", has_headroom = "boolean" },
        ThingCall = { box = "Box", seconds = "number", speed = "number", side = "Side", index = "integer", hero = "integer", damage = "integer", swing = "integer", has_needs = "boolean", has_granted = "boolean", memory = "integer[]", present = "boolean", active = "boolean", offset = "Point", grants = "boolean", becomes_checkpoint = "boolean", reports = "integer" },
        Verdict = { verdict = "Outcome", seconds = "number", ticks_simulated = "integer", blocked_at = "Point", blocked_size = "number", blocked_limit = "number", blocked_by = "string" },
    },
}
