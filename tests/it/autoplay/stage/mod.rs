//! The real game's battle engine, played by choices in place of buttons, at a few frames a turn.

mod hooks;
pub mod writer;

use fastrand::Rng;
use mindreader::game::{Gen2Game, RomHash};
use mindreader::gen2::battle::Opponent;
use mindreader::gen2::data::{Item, Move, Tables, Version};
use mindreader::gen2::fight::{Choice, Ending, Fight, Question, Target};
use mindreader::gen2::ram::RamMap;
use mindreader::slots::PartySlot;
use mindreader::source::embedded::{Buttons, Core, find_core};

use self::hooks::{DRAWN, MOVE_ROW, PROMPT, Prompt, REPLY, SCRATCH};
use super::console::Console;
use super::fights;
use crate::support::memory::Memory;

/// Answers a question. The fight is read from RAM, so its own question means nothing.
pub type Player<'a> = dyn FnMut(Question, &Fight) -> Choice + 'a;

/// Gives the bytes that `Random` returns.
pub type Luck = dyn FnMut(&mut [u8]);

#[rustfmt::skip]
const WITHOUT_A_MENU: [Item; 9] = [
    Item::X_ATTACK, Item::X_DEFEND, Item::X_SPEED, Item::X_SPECIAL, Item::X_ACCURACY,
    Item::GUARD_SPEC, Item::DIRE_HIT, Item::BITTER_BERRY, Item::POKE_DOLL,
];

pub struct Stage {
    core: Core,
    pub version: Version,
    /// A battle's first turn, over which any other is written.
    blank: Vec<u8>,
    pub luck: Box<Luck>,
    /// Each hit's damage and whether it was critical, on a stage that watches damage.
    pub hits: Vec<(u16, bool)>,
}

/// Where the game stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reached {
    pub fight: Fight,
    /// The game doesn't tell who fled, so here it is always the player.
    pub ending: Option<Ending>,
}

impl Stage {
    /// Crystal 1.0, or Gold.
    pub fn new(game: Gen2Game) -> Self {
        Self::build(game, false)
    }

    /// One on which hits are noted, and do no harm.
    pub fn watching_damage(game: Gen2Game) -> Self {
        Self::build(game, true)
    }

    fn build(game: Gen2Game, watch_damage: bool) -> Self {
        let version = game.into();
        let mut console = Console::boot(RomHash(if game == Gen2Game::Crystal {
            0xee6f_5188
        } else {
            0x6bde_3c3e
        }));
        fights::Fight::plain().begin(&mut console);
        console.run_until_set("wBattleMonSpecies");
        let state = console.core.save_state().unwrap();
        let Console { mut rom, core, .. } = console;
        drop(core);

        hooks::install(&mut rom, version, watch_damage);
        let core = Core::open(&find_core().unwrap(), &rom).unwrap();
        let mut stage =
            Self { core, version, blank: state, luck: Box::new(|_| ()), hits: Vec::new() };
        stage.restore();
        let mut memory = stage.memory();
        memory.set_past(SCRATCH, PROMPT, &[0]);
        for names in ["wPartyMonNicknames", "wOTPartyMonNicknames"] {
            memory.set(names, &[0x50; 6 * 11]);
        }
        for name in ["wOTClassName", "wOTPlayerName"] {
            memory.set(name, &[0x50]);
        }
        memory.set("wParkBallsRemaining", &[1]);
        stage.seed(0);
        assert_eq!(stage.next_prompt(), Prompt::Turn);
        stage.blank = stage.core.save_state().unwrap();
        stage
    }

    pub fn tables(&self) -> &'static Tables {
        Tables::of(self.version)
    }

    /// Makes every random byte from now on independent and uniform.
    pub fn seed(&mut self, seed: u64) {
        let mut rng = Rng::with_seed(seed);
        self.luck = Box::new(move |bytes| rng.fill(bytes));
    }

    /// Sets up a fight that is at the start of a turn.
    pub fn load(&mut self, fight: &Fight) {
        self.restore();
        writer::write(&mut self.memory(), fight);
    }

    /// Plays a fight to its end, or gives `None` if it is still going after 500 turns.
    pub fn play_out(&mut self, fight: &Fight, player: &mut Player) -> Option<Ending> {
        self.load(fight);
        (0..500).find_map(|_| self.turn(player).ending)
    }

    /// Plays to the start of the next turn, or the end of the fight.
    pub fn turn(&mut self, player: &mut Player) -> Reached {
        let fight = self.fight();
        let mut pick = self.choose(&fight, player(Question::Turn, &fight));
        let mut declining = false;
        let ending = loop {
            match self.next_prompt() {
                Prompt::Turn => break None,
                Prompt::Won => break Some(Ending::Won),
                Prompt::Lost => break Some(Ending::Lost),
                Prompt::Exit if self.memory().get("wBattleResult") & 3 == 0 => {
                    break Some(Ending::Won);
                }
                Prompt::Exit => break Some(Ending::PlayerFled),
                Prompt::SwitchMenu => self.select_row(1),
                Prompt::PartyMenu => {
                    let slot = pick.take().unwrap_or_else(|| self.ask_who(player));
                    self.select_member(slot);
                }
                Prompt::Offer => pick = self.offer(player),
                Prompt::Lesson if std::mem::take(&mut declining) => self.say(true),
                Prompt::Lesson => declining = !self.lesson(player),
                Prompt::ForgetMenu => {
                    let row = self.mailbox(MOVE_ROW);
                    self.select_row(row);
                }
                Prompt::Damage => {
                    let memory = self.memory();
                    let [high, low] =
                        [0, 1].map(|byte| memory.wram.0[memory.index("wCurDamage") + byte]);
                    let critical = memory.get("wCriticalHit") == 1;
                    self.hits.push((u16::from_be_bytes([high, low]), critical));
                }
            }
        };
        Reached { fight: self.fight(), ending }
    }

    pub fn fight(&mut self) -> Fight {
        RamMap::of(self.version).fight(self.core.wram()).unwrap()
    }

    /// Fills in what the menus would. Gives the member to pick, if the party menu will open.
    fn choose(&mut self, fight: &Fight, choice: Choice) -> Option<PartySlot> {
        let [fight_row, party_row, pack_row, run_row] = [1, 2, 3, 4];
        let mut memory = self.memory();
        let (row, member, slot) = match choice {
            Choice::Move(slot) => (fight_row, None, Some(slot)),
            Choice::Continue | Choice::Forget(_) => (fight_row, None, None),
            Choice::Switch(member) => (party_row, Some(member), None),
            Choice::Run => (run_row, None, None),
            Choice::Item(item, target) => {
                memory.set("wCurItem", &[item.number()]);
                let (member, slot) = match target {
                    Target::Active => (fight.battle.player.party.active, None),
                    Target::Member(member) => (member, None),
                    Target::Move(member, slot) => (member, Some(slot)),
                };
                let opens_menu = !WITHOUT_A_MENU.contains(&item);
                (pack_row, Some(member).filter(|_| opens_menu), slot)
            }
        };
        memory.set("wBattleMenuCursorPosition", &[row]);
        memory.set("w2DMenuNumRows", &[2]);
        memory.set_past(SCRATCH, MOVE_ROW, &[slot.map_or(0, |slot| slot.number())]);
        member
    }

    fn ask_who(&mut self, player: &mut Player) -> PartySlot {
        let fight = self.fight();
        let fainted = fight.battle.player.hp.is_zero();
        let is_passing = self.memory().get("wCurPlayerMove") == Move::BatonPass as u8;
        let question =
            if fainted || !is_passing { Question::Replacement } else { Question::BatonPass };
        // Having failed to run, the player must send someone out.
        match player(question, &fight) {
            Choice::Switch(slot) => slot,
            _ => fight.battle.player.party.bench().next().unwrap().0,
        }
    }

    fn offer(&mut self, player: &mut Player) -> Option<PartySlot> {
        let fight = self.fight();
        let choice = match fight.battle.opponent {
            Opponent::Wild => player(Question::Replacement, &fight),
            _ if fight.battle.player.party.is_down_to_one() => Choice::Continue,
            _ => player(Question::Shift, &fight),
        };
        let pick = if let Choice::Switch(slot) = choice { Some(slot) } else { None };
        self.say(pick.is_some());
        pick
    }

    /// Says whether a move is to be forgotten.
    fn lesson(&mut self, player: &mut Player) -> bool {
        let memory = self.memory();
        let member = PartySlot::from_index(memory.get("wCurPartyMon")).unwrap();
        let id = Move::from_repr(memory.get("wPutativeTMHMMove")).unwrap();
        let choice = player(Question::Learn { member, id }, &self.fight());
        if let Choice::Forget(slot) = choice {
            self.memory().set_past(SCRATCH, MOVE_ROW, &[slot.number()]);
        }
        self.say(choice != Choice::Continue);
        choice != Choice::Continue
    }

    fn say(&mut self, yes: bool) {
        self.select_row(if yes { 1 } else { 2 });
        self.memory().set_past(SCRATCH, REPLY, &[(!yes).into()]);
    }

    fn select_row(&mut self, row: u8) {
        self.memory().set("wMenuCursorY", &[row]);
    }

    fn select_member(&mut self, slot: PartySlot) {
        let species = self.fight().battle.player.party.get(slot).unwrap().species;
        let mut memory = self.memory();
        memory.set("wPartyMenuCursor", &[slot.number()]);
        memory.set("wCurPartyMon", &[slot.index() as u8]);
        memory.set("wCurPartySpecies", &[species.number()]);
    }

    fn next_prompt(&mut self) -> Prompt {
        self.memory().set_past(SCRATCH, PROMPT, &[0]);
        let page = self.memory().index(SCRATCH);
        for _ in 0..2000 {
            (self.luck)(&mut self.core.wram().0[page..][..DRAWN]);
            self.core.run_frame(Buttons::empty());
            if let Some(prompt) = Prompt::from_repr(self.mailbox(PROMPT)) {
                self.memory().set_past(SCRATCH, REPLY, &[0]);
                return prompt;
            }
        }
        panic!("the game has hung, or refuses the choice: {:#?}", self.fight());
    }

    fn mailbox(&mut self, byte: usize) -> u8 {
        let memory = self.memory();
        memory.wram.0[memory.index(SCRATCH) + byte]
    }

    fn restore(&mut self) {
        assert!(self.core.load_state(&self.blank, &RamMap::of(self.version).cartridge_scratch));
    }

    fn memory(&mut self) -> Memory<'_> {
        Memory { version: self.version, wram: self.core.wram() }
    }
}
