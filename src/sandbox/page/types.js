// The shapes that the sandbox server sends. Most are Discord's own, cut down to what this page reads.

/**
 * @typedef {{id: string, name: string}} Named
 * @typedef {Named & {moderator: boolean, locale: string}} Player
 * @typedef {Named & {type: number, parent_id?: string | null}} Channel
 * @typedef {string | number | boolean} Value
 * @typedef {{name: string, value: Value}} Choice
 * @typedef {{label: string, name: string, options: Record<string, Value>}} Example
 */

/**
 * A command, a subcommand or an option: Discord nests them in one another.
 * @typedef {object} Option
 * @property {number} [type]
 * @property {string} name
 * @property {string} description
 * @property {Record<string, string> | null} [description_localizations]
 * @property {boolean} [required]
 * @property {boolean} [autocomplete]
 * @property {Choice[] | null} [choices]
 * @property {Option[] | null} [options]
 * @property {number[]} [contexts]
 * @property {number | null} [min_value]
 * @property {number | null} [max_value]
 */

/**
 * A button (type 2) or a text input (type 4).
 * @typedef {object} Component
 * @property {number} type
 * @property {string} custom_id
 * @property {number} style
 * @property {string | null} [label]
 * @property {{name: string} | null} [emoji]
 * @property {boolean} [disabled]
 * @property {boolean} [required]
 * @property {string | null} [placeholder]
 * @property {string | null} [value]
 * @property {number | null} [min_length]
 * @property {number | null} [max_length]
 */

/**
 * @typedef {{components: Component[]}} Row
 * @typedef {{custom_id: string, title: string, components: Row[]}} Modal
 * @typedef {{modal: Modal | null, choices: Choice[]}} Answer
 * @typedef {{id: string, filename: string, description?: string | null, url: string, size: number}} Attachment
 */

/**
 * @typedef {object} Message
 * @property {string} id
 * @property {string} channel_id
 * @property {{id: string, username: string, bot?: boolean}} author
 * @property {string} timestamp
 * @property {string | null} [edited_timestamp]
 * @property {number | null} [flags]
 * @property {string | null} [content]
 * @property {Row[] | null} [components]
 * @property {Attachment[] | null} [attachments]
 * @property {{emoji: {name: string}, count: number}[] | null} [reactions]
 */

/**
 * @typedef {object} State
 * @property {number} version
 * @property {number} now The sandbox's clock, in seconds.
 * @property {boolean} ready
 * @property {Named} bot
 * @property {Player[]} players
 * @property {Named[]} roles
 * @property {Channel[]} channels
 * @property {Option[]} commands
 * @property {Example[]} examples
 * @property {Message[]} messages
 */

export {};
