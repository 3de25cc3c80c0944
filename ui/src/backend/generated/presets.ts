// Generated from Rust by crates/app/tests/bindings.rs. Do not edit.

import type { Opening, Preferences, Rule } from './types';

export type Preset = 'casual' | 'free_renju' | 'gomoku' | 'renju';

export const USUAL_SIZE: number = 15;
export const SIZES: number[] = [9,10,11,12,13,14,15,16,17,18,19,20,21,22];
export const TOP_LEVEL: number = 8;
export const LEVELS: number[] = [1,2,3,4,5,6,7,8];
export const MOST_HANDICAP: number = 4;
export const RULES: Rule[] = ["freestyle","standard","renju","caro"];
export const OPENINGS: { opening: Opening; rules: Rule[]; sizes: number[]; swapsColors: boolean }[] = [{"opening":"free","rules":["freestyle","standard","renju","caro"],"sizes":[9,10,11,12,13,14,15,16,17,18,19,20,21,22],"swapsColors":false},{"opening":"swap1","rules":["freestyle","standard","renju","caro"],"sizes":[9,10,11,12,13,14,15,16,17,18,19,20,21,22],"swapsColors":true},{"opening":"swap2","rules":["freestyle","standard","renju","caro"],"sizes":[9,10,11,12,13,14,15,16,17,18,19,20,21,22],"swapsColors":true},{"opening":"pro","rules":["freestyle","standard","renju","caro"],"sizes":[9,10,11,12,13,14,15,16,17,18,19,20,21,22],"swapsColors":false},{"opening":"long_pro","rules":["freestyle","standard","renju","caro"],"sizes":[9,10,11,12,13,14,15,16,17,18,19,20,21,22],"swapsColors":false},{"opening":"taraguchi10","rules":["renju"],"sizes":[15],"swapsColors":true},{"opening":"soosyrv8","rules":["renju"],"sizes":[15],"swapsColors":true}];
export const PRESET_NAMES: Preset[] = ["casual","free_renju","gomoku","renju"];
export const PRESETS: Record<Preset, { rule: Rule; opening: Opening; size: number }> = {"casual":{"opening":"free","rule":"freestyle","size":15},"free_renju":{"opening":"free","rule":"renju","size":15},"gomoku":{"opening":"swap2","rule":"standard","size":15},"renju":{"opening":"taraguchi10","rule":"renju","size":15}};
export const CLOCK_MINUTES: number[] = [0,1,2,3,5,10,15,20,30,45,60,90,120];
export const INCREMENT_SECONDS: number[] = [0,1,2,3,5,10,15,30,60];
export const THINK_MS: number[] = [10,50,200,1000,2000,5000,15000,60000];
export const FULL_THINK_MS: number = 1000;
export const DEFAULT_PREFERENCES: Preferences = {"analysis":{"engine":null,"lines":3,"seconds":null},"animation":true,"confirmTouch":true,"faceToFace":false,"haptics":true,"language":"system","lastGame":{"clock":null,"color":"black","computer":{"level":2,"thinkMs":2000},"locked":false,"settings":{"opening":"free","rule":"freestyle","setup":null,"size":15}},"moveNumbers":false,"nickname":"","sound":true,"theme":"system","training":{"adapts":false,"coached":false,"handicap":0},"warnings":false};
export const NAME_CHARS: number = 24;
export const CHAT_CHARS: number = 200;
export const PROTOCOL_VERSION: number = 1;
