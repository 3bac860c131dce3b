# From the repository's root: docker build -f config/Dockerfile -t crossglot .
FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked

FROM debian:bookworm-slim
RUN useradd --system crossglot && install -d -o crossglot /data
COPY --from=build /source/target/release/crossglot /usr/local/bin/
USER crossglot
WORKDIR /data
VOLUME /data
ENTRYPOINT ["crossglot"]
CMD ["run"]
