/* A sound card for ALSA with no kernel driver, as awkward as a real one.
 *
 * ALSA's own file and null plug-ins have no clock, accept any format and can be opened twice. This
 * one keeps real time, takes one rate and one number of channels, lets one process open each
 * direction, and fails with ENODEV once it is unplugged. Its folder holds:
 *
 *   plugged    present while it is plugged in
 *   heard      a FIFO: what the microphone hears, as 32-bit floats in one channel
 *   played     what the speaker has played, as 16-bit frames
 *   mixer      a long for each of CONTROLS. A capture volume of 50 is unity
 */
#include <alsa/asoundlib.h>
#include <alsa/control_external.h>
#include <alsa/pcm_external.h>
#include <sys/file.h>
#include <sys/timerfd.h>

enum { VOLUME, SWITCH, COUNT = 5 };
static const char *CONTROLS[COUNT] = {
    "Mic Capture Volume", "Mic Capture Switch", "PCM Playback Volume", "PCM Playback Switch",
    "Mic Playback Volume",
};

typedef struct {
    snd_pcm_ioplug_t io;
    int folder, sound, mixer;
    struct timespec began;
} Stream;

static long number(snd_config_t *settings, const char *key) {
    snd_config_t *found;
    long value = 0;
    if (snd_config_search(settings, key, &found) == 0) snd_config_get_integer(found, &value);
    return value;
}

static int is_plugged(int folder) { return faccessat(folder, "plugged", F_OK, 0) == 0; }

static int open_folder(snd_config_t *settings) {
    snd_config_t *found;
    const char *path;
    if (snd_config_search(settings, "folder", &found) || snd_config_get_string(found, &path))
        return -EINVAL;
    int folder = open(path, O_RDONLY | O_CLOEXEC);
    if (is_plugged(folder)) return folder;
    close(folder);
    return -ENODEV;
}

static int start(snd_pcm_ioplug_t *io) {
    return clock_gettime(CLOCK_MONOTONIC, &((Stream *)io->private_data)->began);
}

static int stop(snd_pcm_ioplug_t *io) { return 0; }

static snd_pcm_sframes_t pointer(snd_pcm_ioplug_t *io) {
    Stream *stream = io->private_data;
    struct timespec now;
    if (!is_plugged(stream->folder)) {
        snd_pcm_ioplug_set_state(io, SND_PCM_STATE_DISCONNECTED);
        return -ENODEV;
    }
    if (io->state != SND_PCM_STATE_RUNNING) return io->hw_ptr;
    clock_gettime(CLOCK_MONOTONIC, &now);
    double seconds = now.tv_sec - stream->began.tv_sec + (now.tv_nsec - stream->began.tv_nsec) / 1e9;
    snd_pcm_uframes_t at = seconds * io->rate;
    int hears = io->stream == SND_PCM_STREAM_CAPTURE;
    return at > io->appl_ptr + (hears ? io->buffer_size : 0) ? -EPIPE : (snd_pcm_sframes_t)at;
}

static snd_pcm_sframes_t transfer(snd_pcm_ioplug_t *io, const snd_pcm_channel_area_t *areas,
                                  snd_pcm_uframes_t offset, snd_pcm_uframes_t frames) {
    Stream *stream = io->private_data;
    short *samples = (short *)areas->addr + offset * io->channels;
    if (io->stream == SND_PCM_STREAM_PLAYBACK)
        return write(stream->sound, samples, frames * io->channels * 2) < 0 ? -EIO : (long)frames;
    float heard[frames];
    long mixer[2];
    memset(heard, 0, sizeof heard);
    if (read(stream->sound, heard, sizeof heard) < 0 && errno != EAGAIN) return -EIO;
    if (pread(stream->mixer, mixer, sizeof mixer, 0) < 0) return -EIO;
    float gain = mixer[VOLUME] / 50.0f;
    for (size_t at = 0; at < frames * io->channels; at++) {
        float sample = heard[at / io->channels] * gain * gain * gain * mixer[SWITCH];
        samples[at] = 32767 * (sample > 1 ? 1 : sample < -1 ? -1 : sample);
    }
    return frames;
}

static int readiness(snd_pcm_ioplug_t *io, struct pollfd *fds, unsigned count, unsigned short *events) {
    unsigned long long ticks;
    if (read(io->poll_fd, &ticks, sizeof ticks) < 0 && errno != EAGAIN) return -EIO;
    snd_pcm_sframes_t ready = snd_pcm_avail_update(io->pcm);
    int wanted = io->stream == SND_PCM_STREAM_CAPTURE ? POLLIN : POLLOUT;
    *events = ready < 0 ? POLLERR : ready >= (snd_pcm_sframes_t)io->period_size ? wanted : 0;
    return 0;
}

static int close_stream(snd_pcm_ioplug_t *io) {
    Stream *stream = io->private_data;
    close(stream->folder), close(stream->sound), close(stream->mixer), close(io->poll_fd);
    free(stream);
    return 0;
}

static const snd_pcm_ioplug_callback_t STREAM = {
    .start = start, .stop = stop, .pointer = pointer, .transfer = transfer,
    .poll_revents = readiness, .close = close_stream,
};

SND_PCM_PLUGIN_DEFINE_FUNC(card) {
    int hears = stream == SND_PCM_STREAM_CAPTURE, folder = open_folder(conf);
    if (folder < 0) return folder;
    int flags = O_CLOEXEC | (hears ? O_RDWR | O_NONBLOCK : O_WRONLY | O_APPEND);
    int sound = openat(folder, hears ? "heard" : "played", flags);
    if (sound < 0 || flock(sound, LOCK_EX | LOCK_NB)) {
        close(folder), close(sound);
        return sound < 0 ? -ENOENT : -EBUSY;
    }
    Stream *own = calloc(1, sizeof *own);
    own->folder = folder, own->sound = sound, own->mixer = openat(folder, "mixer", O_RDONLY);
    own->io = (snd_pcm_ioplug_t){
        .version = SND_PCM_IOPLUG_VERSION, .name = "A test's sound card", .callback = &STREAM,
        .flags = SND_PCM_IOPLUG_FLAG_BOUNDARY_WA, .private_data = own, .poll_events = POLLIN,
        .poll_fd = timerfd_create(CLOCK_MONOTONIC, TFD_NONBLOCK | TFD_CLOEXEC),
    };
    timerfd_settime(own->io.poll_fd, 0, &(struct itimerspec){{0, 5000000}, {0, 5000000}}, NULL);
    int error = snd_pcm_ioplug_create(&own->io, name, stream, mode);
    if (error) return error;
    unsigned access = SND_PCM_ACCESS_RW_INTERLEAVED, format = SND_PCM_FORMAT_S16_LE;
    unsigned rate = number(conf, "rate"), channels = number(conf, "channels");
    snd_pcm_ioplug_set_param_list(&own->io, SND_PCM_IOPLUG_HW_ACCESS, 1, &access);
    snd_pcm_ioplug_set_param_list(&own->io, SND_PCM_IOPLUG_HW_FORMAT, 1, &format);
    snd_pcm_ioplug_set_param_minmax(&own->io, SND_PCM_IOPLUG_HW_RATE, rate, rate);
    snd_pcm_ioplug_set_param_minmax(&own->io, SND_PCM_IOPLUG_HW_CHANNELS, channels, channels);
    snd_pcm_ioplug_set_param_minmax(&own->io, SND_PCM_IOPLUG_HW_PERIOD_BYTES, 64, 1 << 17);
    snd_pcm_ioplug_set_param_minmax(&own->io, SND_PCM_IOPLUG_HW_PERIODS, 2, 64);
    *pcmp = own->io.pcm;
    return 0;
}
SND_PCM_PLUGIN_SYMBOL(card);

static int count_controls(snd_ctl_ext_t *ext) { return COUNT; }

static int list_control(snd_ctl_ext_t *ext, unsigned key, snd_ctl_elem_id_t *id) {
    snd_ctl_elem_id_set_interface(id, SND_CTL_ELEM_IFACE_MIXER);
    snd_ctl_elem_id_set_name(id, CONTROLS[key]);
    return 0;
}

static snd_ctl_ext_key_t find_control(snd_ctl_ext_t *ext, const snd_ctl_elem_id_t *id) {
    for (int key = 0; key < COUNT; key++)
        if (!strcmp(snd_ctl_elem_id_get_name(id), CONTROLS[key])) return key;
    return SND_CTL_EXT_KEY_NOT_FOUND;
}

static int describe(snd_ctl_ext_t *ext, snd_ctl_ext_key_t key, int *type, unsigned *access, unsigned *count) {
    *type = strstr(CONTROLS[key], "Volume") ? SND_CTL_ELEM_TYPE_INTEGER : SND_CTL_ELEM_TYPE_BOOLEAN;
    *access = SND_CTL_EXT_ACCESS_READWRITE, *count = 1;
    return 0;
}

static int range(snd_ctl_ext_t *ext, snd_ctl_ext_key_t key, long *least, long *most, long *step) {
    *least = 0, *most = 100, *step = 1;
    return 0;
}

static int read_control(snd_ctl_ext_t *ext, snd_ctl_ext_key_t key, long *value) {
    return pread((long)ext->private_data, value, sizeof *value, key * sizeof *value) < 0 ? -EIO : 0;
}

static int write_control(snd_ctl_ext_t *ext, snd_ctl_ext_key_t key, long *value) {
    return pwrite((long)ext->private_data, value, sizeof *value, key * sizeof *value) < 0 ? -EIO : 1;
}

static const snd_ctl_ext_callback_t MIXER = {
    .elem_count = count_controls, .elem_list = list_control, .find_elem = find_control,
    .get_attribute = describe, .get_integer_info = range,
    .read_integer = read_control, .write_integer = write_control,
};

SND_CTL_PLUGIN_DEFINE_FUNC(card) {
    int folder = open_folder(conf);
    if (folder < 0) return folder;
    snd_ctl_ext_t *ext = calloc(1, sizeof *ext);
    *ext = (snd_ctl_ext_t){
        .version = SND_CTL_EXT_VERSION, .poll_fd = -1, .callback = &MIXER,
        .private_data = (void *)(long)openat(folder, "mixer", O_RDWR),
    };
    int error = snd_ctl_ext_create(ext, name, mode);
    *handlep = ext->handle;
    return error;
}
SND_CTL_PLUGIN_SYMBOL(card);
