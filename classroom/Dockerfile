# Marienbad with Java, C and Python, to mark submissions in. See docs/classroom.md.
FROM rust:1-bookworm
RUN apt-get update && apt-get install -y --no-install-recommends default-jdk-headless python3
COPY . /source
RUN cargo install --locked --path /source --root /usr/local && rm -r /source
COPY classroom/compile /usr/local/bin/compile
ENV LANG=C.UTF-8
RUN useradd --create-home marker
USER marker
WORKDIR /home/marker
