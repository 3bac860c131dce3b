//! Starts the sandbox and the bot as real processes on loopback, and acts as the players.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use sqlx::AnyPool;
use tempfile::TempDir;

pub const MODERATOR: u64 = 1;
pub const ONE: u64 = 2;
pub const TWO: u64 = 3;
pub const SERVER: u64 = 200;
pub const GENERAL: u64 = 301;
pub const STUDY: u64 = 302;
pub const WORDS: &str = "star:It twinkles; arrow:Shot from a bow; tower:Tall building";

/// The program, with nothing inherited that could lead it to the real Discord.
pub fn program() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_crossglot"));
    command
        .env_remove("DISCORD_TOKEN")
        .env_remove("DISCORD_API_URL")
        .env_remove("DATABASE_URL")
        .stdin(Stdio::null());
    command
}

/// Runs the program in a folder, with arguments parted by spaces.
pub fn run(folder: &TempDir, arguments: &str) -> Output {
    program()
        .current_dir(folder)
        .args(arguments.split(' '))
        .output()
        .unwrap()
}

/// The address of an empty database on the server that `TEST_POSTGRES_URL` names.
pub async fn new_postgres() -> String {
    sqlx::any::install_default_drivers();
    let server = std::env::var("TEST_POSTGRES_URL").expect("TEST_POSTGRES_URL");
    let name = format!("crossglot_{}", rand::random::<u32>());
    let pool = AnyPool::connect(&format!("{server}/postgres"))
        .await
        .unwrap();
    let create = sqlx::AssertSqlSafe(format!("CREATE DATABASE {name}"));
    sqlx::query(create).execute(&pool).await.unwrap();
    format!("{server}/{name}")
}

/// Killed when it is dropped.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// The first `Some`, however long a busy machine takes within reason.
pub async fn until<T>(what: &str, mut look: impl AsyncFnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(90);
    loop {
        if let Some(found) = look().await {
            return found;
        }
        assert!(Instant::now() < deadline, "never saw {what}");
        tokio::time::sleep(Duration::from_millis(25)).await;
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message(pub Value);

impl Message {
    /// Everything that it says, as JSON.
    pub fn text(&self) -> String {
        self.0["content"].to_string()
    }

    pub fn says(&self, text: &str) -> bool {
        self.text().contains(text)
    }

    #[track_caller]
    pub fn must_say(&self, text: &str) -> &Self {
        assert!(self.says(text), "expected {text:?} in {}", self.text());
        self
    }

    pub fn id(&self) -> u64 {
        self.0["id"].as_str().unwrap().parse().unwrap()
    }

    pub fn is_private(&self) -> bool {
        self.0["flags"].as_u64().unwrap() & 64 != 0
    }

    /// The control by which a member presses one of its buttons, without waiting for the reply.
    pub fn press_by(&self, user: u64, label: &str) -> Value {
        let channel: u64 = self.0["channel_id"].as_str().unwrap().parse().unwrap();
        let id = self.button(label).unwrap();
        json!({ "do": "press", "user": user, "channel": channel, "message": self.id(), "custom_id": id })
    }

    pub fn button(&self, label: &str) -> Option<Value> {
        let buttons = self.0["components"]
            .as_array()?
            .iter()
            .filter_map(|row| row["components"].as_array())
            .flatten();
        let found = buttons.filter(|button| button["label"].as_str().unwrap().contains(label));
        let closest = found.min_by_key(|button| button["label"] != label);
        closest.map(|button| button["custom_id"].clone())
    }
}

pub struct Discord {
    pub url: String,
    pub folder: TempDir,
    pub database: String,
    client: reqwest::Client,
    _sandbox: Process,
}

impl Discord {
    /// With the bot inside the sandbox, where it follows the sandbox's clock.
    pub async fn with_bot() -> Self {
        Self::with_bot_on(tempfile::tempdir().unwrap()).await
    }

    /// The same, on whatever `bot.db` the folder holds.
    pub async fn with_bot_on(folder: TempDir) -> Self {
        let discord = Self::start(folder, &[]);
        discord.connected(1).await;
        discord
    }

    pub async fn with_bot_on_postgres() -> Self {
        Self::with_bot_on_url(new_postgres().await).await
    }

    pub async fn with_bot_on_url(database: String) -> Self {
        let discord = Self::start_on(tempfile::tempdir().unwrap(), database, &[]);
        discord.connected(1).await;
        discord
    }

    pub fn without_bot() -> Self {
        Self::start(tempfile::tempdir().unwrap(), &["--no-bot"])
    }

    fn start(folder: TempDir, more: &[&str]) -> Self {
        let database = format!("sqlite://{}", folder.path().join("bot.db").display());
        Self::start_on(folder, database, more)
    }

    fn start_on(folder: TempDir, database: String, more: &[&str]) -> Self {
        let mut sandbox = Process(
            program()
                .args([
                    "sandbox",
                    "--port",
                    "0",
                    "--control",
                    "--database",
                    &database,
                ])
                .args(more)
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .unwrap(),
        );
        let line = BufReader::new(sandbox.0.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        let url = line.rsplit(' ').next().unwrap().to_owned();
        assert!(url.starts_with("http://127.0.0.1:"));
        Self {
            url,
            folder,
            database,
            client: reqwest::Client::builder().no_proxy().build().unwrap(),
            _sandbox: sandbox,
        }
    }

    /// `crossglot run`, pointed at this sandbox, with its log in `bot.log`.
    pub fn bot_command(&self) -> Command {
        let mut command = program();
        let log = std::fs::File::options()
            .create(true)
            .append(true)
            .open(self.folder.path().join("bot.log"))
            .unwrap();
        command
            .arg("run")
            .env("DISCORD_TOKEN", "sandbox")
            .env("DISCORD_API_URL", &self.url)
            .env("DATABASE_URL", &self.database)
            .stderr(log);
        command
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.folder.path().join("bot.log")).unwrap()
    }

    pub async fn logged(&self, text: &str) {
        until(text, async || self.log().contains(text).then_some(())).await;
    }

    /// `crossglot run` with a monitor, and the address of its `/health`.
    pub fn monitored_bot(&self) -> (Process, String) {
        let port = std::net::TcpListener::bind("127.0.0.1:0")
            .unwrap()
            .local_addr()
            .unwrap()
            .port();
        let config = self.folder.path().join("crossglot.toml");
        std::fs::write(&config, format!("monitor = {port}")).unwrap();
        let bot = Process(
            self.bot_command()
                .arg("--config")
                .arg(config)
                .spawn()
                .unwrap(),
        );
        (bot, format!("http://127.0.0.1:{port}/health"))
    }

    pub async fn health_becomes(&self, url: &str, status: u16) {
        until("the health to change", async || {
            let response = self.client.get(url).send().await.ok()?;
            (response.status() == status).then_some(())
        })
        .await;
    }

    pub async fn start_bot(&self) -> Process {
        self.connected(0).await;
        let bot = Process(self.bot_command().spawn().unwrap());
        self.connected(1).await;
        bot
    }

    pub async fn connected(&self, shards: u64) {
        until("the bot's connections", async || {
            (self.control(json!({ "do": "connected" })).await == shards).then_some(())
        })
        .await;
    }

    pub async fn restart_bot(&self) {
        self.control(json!({ "do": "restart-bot" })).await;
        self.connected(1).await;
    }

    pub async fn get(&self, url: &str) -> reqwest::Response {
        self.client.get(url).send().await.unwrap()
    }

    pub async fn post(&self, path: &str, body: &Value) -> Value {
        let response = self
            .client
            .post(format!("{}{path}", self.url))
            .json(body)
            .send()
            .await
            .unwrap();
        assert!(
            response.status().is_success(),
            "{path} {body}: {}",
            response.text().await.unwrap()
        );
        response.json().await.unwrap()
    }

    pub async fn control(&self, control: Value) -> Value {
        self.post("/control", &json!([control])).await[0].take()
    }

    pub async fn set_clock(&self, moment: &str) {
        self.control(json!({ "do": "set-clock", "to": moment.parse::<jiff::Timestamp>().unwrap().as_second() })).await;
    }

    /// The calls and reactions since the last report. Fails if the bot has ever broken a rule.
    pub async fn report(&self) -> Value {
        let report = self.control(json!({ "do": "report" })).await;
        assert_eq!(report["violations"], json!([]));
        report
    }

    pub async fn upload(&self, bytes: impl Into<reqwest::Body>) -> Value {
        let response = self
            .client
            .post(format!("{}/page/upload?name=list", self.url))
            .body(bytes)
            .send()
            .await
            .unwrap();
        response.json::<Value>().await.unwrap()["id"].take()
    }

    pub async fn file_of(&self, message: &Message) -> Vec<u8> {
        self.get(&format!(
            "{}{}",
            self.url,
            message.0["attachments"][0]["url"].as_str().unwrap()
        ))
        .await
        .bytes()
        .await
        .unwrap()
        .into()
    }

    /// The channel of a member's direct messages with the bot.
    pub async fn direct(&self, user: u64) -> u64 {
        let address = format!("{}/page/state?user={user}", self.url);
        let state: Value = self.get(&address).await.json().await.unwrap();
        let mut channels = state["channels"].as_array().unwrap().iter();
        let direct = channels.find(|channel| channel["type"] == 1).unwrap();
        direct["id"].as_str().unwrap().parse().unwrap()
    }

    /// What a member can see, in every channel.
    pub async fn messages(&self, user: u64) -> Vec<Message> {
        let state: Value = self
            .get(&format!("{}/page/state?user={user}", self.url))
            .await
            .json()
            .await
            .unwrap();
        state["messages"]
            .as_array()
            .unwrap()
            .iter()
            .cloned()
            .map(Message)
            .collect()
    }

    /// The bot's public messages with a picture, in a server's channel or the first player's direct messages.
    pub async fn boards(&self, channel: u64) -> Vec<Message> {
        let is_board = |message: &Message| {
            message.0["channel_id"] == channel.to_string().as_str()
                && !message.is_private()
                && !message.0["attachments"][0].is_null()
        };
        self.messages(ONE)
            .await
            .into_iter()
            .filter(is_board)
            .collect()
    }

    pub async fn board_saying(&self, channel: u64, text: &str) -> Message {
        until(text, async || {
            self.boards(channel)
                .await
                .into_iter()
                .rfind(|board| board.says(text))
        })
        .await
    }

    /// Gives the message's id.
    pub async fn say(&self, user: u64, channel: u64, text: &str) -> u64 {
        self.post(
            "/page/say",
            &json!({ "user": user, "channel": channel, "text": text }),
        )
        .await["id"]
            .as_str()
            .unwrap()
            .parse()
            .unwrap()
    }

    pub async fn score(&self, user: u64, channel: u64, text: &str, emoji: &str) {
        let said = self.say(user, channel, text).await;
        self.gets(said, emoji).await;
    }

    pub async fn gets(&self, said: u64, emoji: &str) {
        let has_emoji = |message: &Message| {
            let mut reactions = message.0["reactions"].as_array().into_iter().flatten();
            message.id() == said && reactions.any(|reaction| reaction["emoji"]["name"] == emoji)
        };
        until(&format!("{emoji} on message {said}"), async || {
            self.messages(ONE).await.into_iter().find(has_emoji)
        })
        .await;
    }

    /// The bot's answer: a message, or the form that it opened.
    async fn act(&self, path: &str, action: Value) -> Message {
        let user = action["user"].as_u64().unwrap();
        let before = self.messages(user).await;
        let mut outcome = self.post(path, &action).await;
        if !outcome["modal"].is_null() {
            return Message(outcome["modal"].take());
        }
        // A deferred press is answered by an edit, or by a new private message.
        let is_answer = |message: &Message| {
            if outcome["is_deferred"] == true {
                message.is_private() && !before.contains(message)
            } else {
                message.0["id"] == outcome["message"]
            }
        };
        let is_ready = |message: &Message| {
            is_answer(message) && message.0["flags"].as_u64().unwrap() & 128 == 0
        };
        until("an answer", async || {
            self.messages(user).await.into_iter().rfind(is_ready)
        })
        .await
    }

    pub async fn slash(&self, user: u64, channel: u64, name: &str, options: Value) -> Message {
        self.act(
            "/page/command",
            json!({ "user": user, "channel": channel, "name": name, "options": options }),
        )
        .await
    }

    pub async fn click(&self, user: u64, message: &Message, label: &str) -> Message {
        let id = message
            .button(label)
            .unwrap_or_else(|| panic!("no button {label} on {}", message.text()));
        self.press(user, message, id).await
    }

    pub async fn press(&self, user: u64, message: &Message, id: Value) -> Message {
        self.act(
            "/page/click",
            json!({ "user": user, "message": message.id(), "custom_id": id }),
        )
        .await
    }

    pub async fn submit(&self, user: u64, channel: u64, form: &Message, values: Value) -> Message {
        self.act(
            "/page/submit",
            json!({ "user": user, "channel": channel, "custom_id": form.0["custom_id"], "values": values }),
        )
        .await
    }

    /// Presses Answer and fills in its form.
    pub async fn answer(&self, user: u64, board: &Message, text: &str) -> Message {
        let form = self.click(user, board, "Answer").await;
        self.act("/page/submit", json!({ "user": user, "message": board.id(), "custom_id": form.0["custom_id"], "values": { "answer": text } })).await
    }

    pub async fn start_game(&self, channel: u64) -> Message {
        self.slash(
            MODERATOR,
            channel,
            "crossword",
            json!({ "language": "en", "words": WORDS }),
        )
        .await;
        self.board_saying(channel, "0 of 3").await
    }

    pub async fn pool(&self) -> AnyPool {
        sqlx::any::install_default_drivers();
        sqlx::any::AnyPoolOptions::new()
            .max_connections(1)
            .connect(&self.database)
            .await
            .unwrap()
    }

    pub async fn number(&self, sql: &'static str) -> i64 {
        sqlx::query_scalar(sql)
            .fetch_one(&self.pool().await)
            .await
            .unwrap()
    }

    /// The answer of the latest round in a channel's newest match, as it is stored.
    pub async fn asked(&self, channel: u64) -> Value {
        let sql = "SELECT puzzle, action FROM games JOIN moves ON game_id = id
                   WHERE channel_id = $1 AND action LIKE '%open-round%' ORDER BY id DESC, number DESC LIMIT 1";
        let select = sqlx::query_as(sql).bind(channel.cast_signed());
        let (puzzle, action): (String, String) =
            select.fetch_one(&self.pool().await).await.unwrap();
        let [puzzle, action] =
            [puzzle, action].map(|json| serde_json::from_str::<Value>(&json).unwrap());
        puzzle["answers"][action["answer"].as_u64().unwrap() as usize].clone()
    }

    pub async fn asked_word(&self, channel: u64) -> String {
        self.asked(channel).await["word"]["spelling"]
            .as_str()
            .unwrap()
            .to_owned()
    }

    /// The label of the right choice, which lacks any article of the word.
    pub async fn right_choice(&self, channel: u64) -> String {
        let choices = self.asked(channel).await["choices"].take();
        let right = choices["right"].as_u64().unwrap() as usize;
        choices["labels"][right].as_str().unwrap().to_owned()
    }

    /// Sets up a match, starts it, and gives its first round.
    pub async fn start_match(&self, channel: u64, options: Value) -> Message {
        self.slash(MODERATOR, channel, "match", options).await;
        let lobby = self.board_saying(channel, "Players").await;
        self.click(MODERATOR, &lobby, "Start").await;
        self.board_saying(channel, "Round 1 of").await
    }

    pub async fn skip(&self, seconds: i64) {
        let state: Value = self
            .get(&format!("{}/page/state", self.url))
            .await
            .json()
            .await
            .unwrap();
        let to = state["now"].as_i64().unwrap() + seconds;
        self.control(json!({ "do": "set-clock", "to": to })).await;
    }

    /// The answers of the newest game, bridges aside.
    pub async fn answers(&self) -> Vec<String> {
        let puzzle: String = sqlx::query_scalar(
            "SELECT COALESCE(dailies.puzzle, games.puzzle) FROM games LEFT JOIN dailies ON dailies.id = daily_id
             ORDER BY started_at DESC, games.id DESC LIMIT 1",
        )
        .fetch_one(&self.pool().await)
        .await
        .unwrap();
        let puzzle: Value = serde_json::from_str(&puzzle).unwrap();
        puzzle["answers"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|answer| answer["bonus"] != true)
            .map(|answer| answer["word"]["spelling"].as_str().unwrap().to_owned())
            .collect()
    }
}
